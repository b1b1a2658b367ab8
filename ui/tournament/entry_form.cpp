#include "ui/tournament/entry_form.h"

#include "text/words.h"
#include "ui/theme/theme.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/plain_item_delegate.h"
#include "ui/widgets/toggle_switch.h"
#include "ui/widgets/translated.h"

#include <QLineEdit>
#include <QListView>
#include <QRandomGenerator>
#include <QSpinBox>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

/// Takes only what can be a seed, or nothing.
class SeedValidator : public QValidator
{
public:
    using QValidator::QValidator;

    State validate(QString &input, int & /*position*/) const override
    {
        bool isSeed = false;
        input = input.trimmed();
        std::ignore = input.toULongLong(&isSeed);
        return isSeed || input.isEmpty() ? Acceptable : Invalid;
    }
};

} // namespace

EntryForm::EntryForm(QWidget *parent)
    : QWidget(parent)
    , m_list(new QListView)
    , m_hint(makeParagraph("muted"))
    , m_rounds(makeNumberBox(u"tournamentRounds"_s, maxRounds))
    , m_games(makeNumberBox(u"tournamentGames"_s, 10'000))
    , m_seed(new QLineEdit)
    , m_scoring(new ChoiceBox(u"tournamentScoring"_s))
    , m_spock(new ToggleSwitch)
{
    m_list->setObjectName(u"entrants"_s);
    m_list->setModel(&m_entrants);
    m_list->setItemDelegate(new PlainItemDelegate(this));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSpacing(2);
    m_list->setTextElideMode(Qt::ElideMiddle);
    m_hint->setObjectName(u"entryHint"_s);

    QPushButton *workshop = makeButton(u"buildEntrant"_s, "link");
    connect(workshop, &QPushButton::clicked, this, &EntryForm::workshopRequested);
    QHBoxLayout *heading = makeRow(8);
    heading->addWidget(makeTitle([] { return tr("Entrants"); }), 1);
    heading->addWidget(workshop);

    QVBoxLayout *column = makeColumn(6);
    setLayout(column);
    column->addLayout(heading);
    column->addWidget(m_list, 1);
    column->addWidget(m_hint);
    column->addLayout(makeListButtons());
    column->addLayout(makeSettings());

    connect(&m_entrants, &EntrantListModel::chosenChanged, this, &EntryForm::changed);
    for (const QSpinBox *box : {m_rounds, m_games})
        connect(box, &QSpinBox::valueChanged, this, &EntryForm::changed);
    connect(m_seed, &QLineEdit::textEdited, this, &EntryForm::changed);
    connect(m_scoring, &QComboBox::activated, this, &EntryForm::changed);
    connect(m_spock, &QCheckBox::toggled, this, &EntryForm::changed);
    keepTranslated(this, [this, workshop] {
        workshop->setText(tr("Build a bot ›"));
        m_list->setAccessibleName(tr("Entrants"));
        m_hint->setText(tr("Drop .jokenpo, .py or .jar files, programs or a folder here."));
        m_seed->setPlaceholderText(tr("random"));
        m_scoring->setPurpose(tr("Scoring"));
        m_scoring->setLabels(Words::scoringNames());
        m_spock->setText(tr("Lizard && Spock"));
    });

    adopt({.entrants = m_entrants.chosen()});
}

void EntryForm::adopt(const Plan &plan)
{
    m_entrants.choose(plan.entrants);
    m_rounds->setValue(plan.rules.count);
    m_games->setValue(plan.games);
    m_scoring->setCurrentIndex(static_cast<int>(plan.rules.scoring));
    m_spock->setChecked(plan.rules.variant == Variant::Spock);
}

Plan EntryForm::plan() const
{
    Plan plan{.entrants = m_entrants.chosen(), .games = m_games->value()};
    plan.rules.variant = m_spock->isChecked() ? Variant::Spock : Variant::Classic;
    plan.rules.count = m_rounds->value();
    plan.rules.scoring = static_cast<Scoring>(m_scoring->currentIndex());
    plan.seed = m_seed->text().isEmpty() ? QRandomGenerator::system()->generate64()
                                         : m_seed->text().toULongLong();
    return plan;
}

void EntryForm::addPaths(const QStringList &paths)
{
    const QStringList problems = m_entrants.addPaths(paths);
    m_list->scrollToTop();
    const bool runsPrograms = std::ranges::any_of(m_entrants.chosen(), &PlayerRef::program);
    if (problems.isEmpty())
        m_hint->setText(runsPrograms ? tr("Added. These bots will run with your rights.")
                                     : tr("Added."));
    else if (problems.size() == 1)
        m_hint->setText(problems.front());
    else
        m_hint->setText(tr("%Ln item(s) left out. %1", nullptr, static_cast<int>(problems.size()))
                            .arg(problems.front()));
    announce(this, m_hint->text());
}

QLayout *EntryForm::makeListButtons()
{
    QPushButton *files = makeButton(u"addFiles"_s, "small");
    QPushButton *folder = makeButton(u"addFolder"_s, "small");
    QPushButton *remove = makeButton(u"removeEntrant"_s, "small");
    for (const auto &[button, mode] : {std::pair(files, QFileDialog::ExistingFiles),
                                       std::pair(folder, QFileDialog::Directory)}) {
        connect(button, &QPushButton::clicked, this, [this, kind = mode] {
            Dialogs::openBots(this, kind, [this](const QStringList &paths) { addPaths(paths); });
        });
    }
    remove->setEnabled(false);
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, remove,
            [this, remove](const QModelIndex &current) {
                remove->setEnabled(m_entrants.isRemovable(current.row()));
            });
    connect(remove, &QPushButton::clicked, this,
            [this] { m_entrants.remove(m_list->currentIndex().row()); });
    keepTranslated(this, [=] {
        files->setText(tr("Add files…"));
        folder->setText(tr("Add folder…"));
        remove->setText(tr("Remove"));
    });

    QHBoxLayout *row = makeRow(6);
    for (QPushButton *button : {files, folder, remove})
        row->addWidget(button);
    return row;
}

QLayout *EntryForm::makeSettings()
{
    m_seed->setObjectName(u"tournamentSeed"_s);
    m_seed->setValidator(new SeedValidator(this));
    m_spock->setObjectName(u"tournamentVariant"_s);

    auto *grid = new QGridLayout;
    grid->setContentsMargins(0, 4, 0, 0);
    grid->setVerticalSpacing(4);
    applyOnZoom(grid, [grid] { grid->setHorizontalSpacing(qRound(zoomed(gutter))); });
    int column = 0;
    const auto addField = [&](QWidget *field, const char *caption) {
        QLabel *label = makeLabel("muted");
        label->setBuddy(field);
        keepTranslated(label, [label, caption] { label->setText(tr(caption)); });
        grid->addWidget(label, 0, column);
        grid->addWidget(field, 1, column++);
    };
    addField(m_rounds, QT_TR_NOOP("Rounds"));
    addField(m_games, QT_TR_NOOP("Games a pair"));
    addField(m_seed, QT_TR_NOOP("Seed"));

    grid->addWidget(m_scoring, 2, 0, 1, column);
    grid->addWidget(m_spock, 3, 0, 1, column);
    return grid;
}

} // namespace jokenpo
