#include "ui/workshop/workshop_page.h"

#include "model/workshop/workshop_model.h"
#include "text/player_name.h"
#include "ui/widgets/accessibility.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/elided_label.h"
#include "ui/widgets/isolation_notice.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/toggle_switch.h"
#include "ui/widgets/translated.h"
#include "ui/widgets/wrapping_row.h"
#include "ui/workshop/table_editor.h"
#include "ui/workshop/trial_panel.h"
#include "ui/workshop/workshop_dialogs.h"

#include <QLineEdit>
#include <QShortcut>

using namespace Qt::StringLiterals;

namespace jokenpo {

WorkshopPage::WorkshopPage(WorkshopModel &model, QWidget *parent)
    : QWidget(parent)
    , m_model(model)
    , m_name(new QLineEdit)
    , m_status(new ElidedLabel("muted"))
    , m_variant(new ToggleSwitch)
    , m_error(new Notice(u"workshopError"_s))
{
    setObjectName(u"workshopPage"_s);
    QPushButton *dismiss = m_error->addButton(u"dismissWorkshopError"_s);
    auto *trial = new TrialPanel(model.bench(), this);

    QVBoxLayout *column = makeColumn(8);
    setLayout(column);
    column->addLayout(makeToolbar());
    column->addWidget(m_error);
    auto *isolation = new IsolationNotice;
    column->addWidget(isolation);
    auto *cards = new WrappingRow(gutter, cardLines);
    column->addLayout(cards, 1);
    cards->addWidget(makeTableCard(), 4);
    cards->addWidget(trial, 3);

    connect(dismiss, &QPushButton::clicked, m_error, &QWidget::hide);
    connect(trial, &TrialPanel::guestRequested, this, [this] {
        Dialogs::openBot(
            this, [this](const QString &path) { report(m_model.bench().loadOpponent(path)); });
    });
    connect(&model.bench(), &TrialBench::trialChanged, isolation,
            [this, isolation] { isolation->display(m_model.bench().forfeit()); });
    connect(isolation, &IsolationNotice::runWithoutIsolationRequested, &model.bench(),
            &TrialBench::runWithoutIsolation);
    connect(&model, &WorkshopModel::draftNotStored, this, &WorkshopPage::report);
    model.restoreDraft();
    connect(&model, &WorkshopModel::changed, this, &WorkshopPage::refresh);
    keepTranslated(this, [this, dismiss] {
        dismiss->setText(tr("Close"));
        refresh();
    });
    model.bench().run();
}

void WorkshopPage::openFile(const QString &path)
{
    confirmDiscard([this, path] { report(m_model.open(path)); });
}

void WorkshopPage::confirmDiscard(const std::function<void()> &then)
{
    if (!m_model.isModified()) {
        then();
        return;
    }
    const auto saveFirst = [this, then] { save(then); };
    WorkshopDialogs::askToSave(this, m_model.name(), saveFirst, then);
}

QLayout *WorkshopPage::makeToolbar()
{
    QPushButton *back = makeEscapeButton(u"closeWorkshop"_s);
    QPushButton *startNew = makeButton(u"newTableBot"_s);
    QPushButton *open = makeButton(u"openTableBot"_s);
    QPushButton *saveButton = makeButton(u"saveTableBot"_s);
    QPushButton *saveAsButton = makeButton(u"saveTableBotAs"_s);
    QPushButton *enterButton = makeButton(u"enterTableBot"_s, "primary");
    m_name->setObjectName(u"tableBotName"_s);
    m_status->setObjectName(u"workshopStatus"_s);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto *row = new WrappingRow(8);
    row->addWidget(back);
    row->addWidget(m_name, 3);
    row->addWidget(m_status, 2);
    for (QPushButton *button : {startNew, open, saveButton, saveAsButton, enterButton})
        row->addWidget(button);

    connect(back, &QPushButton::clicked, this, &WorkshopPage::closed);
    connect(m_name, &QLineEdit::textChanged, &m_model, &WorkshopModel::setName);
    connect(m_name, &QLineEdit::editingFinished, this, [this] {
        m_name->setText(m_model.name());
        m_name->home(false);
    });
    connect(startNew, &QPushButton::clicked, this, [this] {
        confirmDiscard([this] {
            m_model.startNew();
            m_error->hide();
        });
    });
    connect(open, &QPushButton::clicked, this, [this] {
        WorkshopDialogs::openTable(this, QFileInfo(m_model.suggestedPath()).path(),
                                   [this](const QString &path) { openFile(path); });
    });
    connect(saveButton, &QPushButton::clicked, this, [this] { save({}); });
    connect(new QShortcut(QKeySequence::Save, this), &QShortcut::activated, saveButton,
            &QPushButton::click);
    connect(saveAsButton, &QPushButton::clicked, this, [this] { saveAs({}); });
    connect(enterButton, &QPushButton::clicked, this, &WorkshopPage::enter);
    keepTranslated(this, [=, this] {
        back->setText(tr("Back"));
        m_name->setPlaceholderText(tr("Name your bot"));
        m_name->setAccessibleName(tr("Your bot's name"));
        startNew->setText(tr("New"));
        open->setText(tr("Open…"));
        saveButton->setText(tr("Save"));
        saveAsButton->setText(tr("Save as…"));
        enterButton->setText(tr("Enter in a tournament"));
    });
    return row;
}

QWidget *WorkshopPage::makeTableCard()
{
    QVBoxLayout *column = makeColumn(6);
    QFrame *card = makeCard(column);
    card->setParent(this);
    setMargins(column, {14, 10, 14, 8});
    auto *editor = new TableEditor(m_model.draft(), card);
    setFocusProxy(editor);
    m_variant->setObjectName(u"workshopVariant"_s);

    QHBoxLayout *heading = makeRow(gutter);
    heading->addWidget(makeTitle([] { return tr("Workshop: fill in the table"); }), 1);
    heading->addWidget(m_variant);
    column->addLayout(heading);
    column->addWidget(editor, 1);

    connect(m_variant, &QCheckBox::clicked, this, [this](bool on) {
        m_model.draft().setVariant(on ? Variant::Spock : Variant::Classic);
    });
    keepTranslated(m_variant, [this] { m_variant->setText(tr("Lizard && Spock")); });
    return card;
}

void WorkshopPage::save(const std::function<void()> &then)
{
    // Under another name it may be meant as another bot, and the file may be a classmate's.
    if (m_model.path().isEmpty() || m_model.isRenamed())
        saveAs(then);
    else if (m_model.fileHasChanged())
        Dialogs::confirm(this,
                         tr("'%1' has been changed outside the workshop. Replace it with this bot?")
                             .arg(QFileInfo(m_model.path()).fileName()),
                         tr("Replace"), [this, then] { write(m_model.path(), then); });
    else
        write(m_model.path(), then);
}

void WorkshopPage::saveAs(const std::function<void()> &then)
{
    WorkshopDialogs::saveTable(this, m_model.suggestedPath(),
                               [this, then](const QString &path) { write(path, then); });
}

void WorkshopPage::write(const QString &path, const std::function<void()> &then)
{
    const Result<> saved = m_model.saveAs(path);
    report(saved);
    if (!saved)
        return;
    announce(this, m_status->text());
    if (then)
        then();
}

void WorkshopPage::enter()
{
    const auto request = [this] { emit enterRequested(m_model.path()); };
    if (m_model.isOnDisk())
        request();
    else if (m_model.isModified())
        save(request);
    else
        saveAs(request); // Any file that has taken the place of this bot's is not ours to replace.
}

void WorkshopPage::report(const Result<> &result)
{
    m_error->hide();
    if (result)
        return;
    m_error->setMessage(result.error().message);
    m_error->show();
}

void WorkshopPage::refresh()
{
    if (tidyName(m_name->text()) != m_model.name()) {
        m_name->setText(m_model.name());
        m_name->home(false);
    }
    m_variant->setChecked(m_model.draft().table().shape.variant == Variant::Spock);
    const QString &path = m_model.path();
    if (m_model.isModified())
        m_status->setText(tr("Not saved"));
    else
        m_status->setText(path.isEmpty() ? path : tr("Saved: %1").arg(QFileInfo(path).fileName()));
    m_status->setToolTip(plainToolTip(QDir::toNativeSeparators(path)));
}

} // namespace jokenpo
