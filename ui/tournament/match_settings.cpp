#include "ui/tournament/match_settings.h"

#include "text/words.h"
#include "ui/theme/theme.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/toggle_switch.h"
#include "ui/widgets/translated.h"

#include <QLineEdit>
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

MatchSettings::MatchSettings(TournamentSetup &setup, QWidget *parent)
    : QWidget(parent)
    , m_setup(setup)
    , m_rounds(makeNumberBox(u"tournamentRounds"_s, maxRounds))
    , m_games(makeNumberBox(u"tournamentGames"_s, 10'000))
    , m_seed(new QLineEdit)
    , m_scoring(new ChoiceBox(u"tournamentScoring"_s))
    , m_rankBy(new ChoiceBox(u"rankBy"_s))
    , m_spock(new ToggleSwitch(u"tournamentVariant"_s))
    , m_janKenPon(new ToggleSwitch(u"asInJanKenPon"_s))
    , m_logs(new ToggleSwitch(u"keepLogs"_s))
    , m_isolation(new ToggleSwitch(u"isolateBots"_s))
    , m_isolationNote(makeParagraph(u"isolationNote"_s, "muted"))
{
    m_seed->setObjectName(u"tournamentSeed"_s);
    m_seed->setValidator(new SeedValidator(this));

    setLayout(makeColumn(6, {makeFields(), m_scoring, m_rankBy, m_spock, m_janKenPon, m_logs,
                             m_isolation, m_isolationNote}));

    connectSettings();
    connect(&setup, &TournamentSetup::changed, this, &MatchSettings::refresh);
    keepTranslated(this, [this] {
        m_seed->setPlaceholderText(tr("random"));
        m_scoring->setPurpose(tr("Scoring"));
        m_scoring->setLabels(Words::scoringNames());
        m_rankBy->setPurpose(tr("Ranking"));
        m_rankBy->setLabels({tr("Rank by points"), tr("Rank by wins")});
        m_spock->setText(tr("Lizard && Spock"));
        m_janKenPon->setText(tr("As in JanKenPonManager"));
        m_janKenPon->setToolTip(
            tr("Matches of %L1 rounds, and each Java player remembers its earlier matches")
                .arg(janKenPonRounds));
        m_logs->setText(tr("Keep whole logs…"));
        m_isolation->setText(tr("Isolate the bots"));
        refresh();
    });
}

QLayout *MatchSettings::makeFields()
{
    auto *grid = new QGridLayout;
    grid->setContentsMargins({});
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
    return grid;
}

void MatchSettings::connectSettings()
{
    for (const QSpinBox *box : {m_rounds, m_games})
        connect(box, &QSpinBox::valueChanged, this, &MatchSettings::storeSettings);
    for (const ToggleSwitch *toggle : {m_spock, m_janKenPon, m_isolation})
        connect(toggle, &QCheckBox::clicked, this, &MatchSettings::storeSettings);
    connect(m_seed, &QLineEdit::textChanged, this, &MatchSettings::storeSettings);
    connect(m_scoring, &QComboBox::activated, this, &MatchSettings::storeSettings);
    connect(m_rankBy, &QComboBox::activated, this,
            [this](int index) { m_setup.setRankBy(static_cast<RankBy>(index)); });
    connect(m_logs, &QCheckBox::clicked, this, [this](bool isOn) {
        m_logs->setChecked(false); // Until a folder has been chosen.
        if (isOn)
            Dialogs::chooseFolder(this, tr("Choose a folder for the logs"),
                                  [this](const QString &folder) { setLogFolder(folder); });
        else
            setLogFolder({});
    });
}

void MatchSettings::storeSettings()
{
    TournamentSetup::Settings settings = m_setup.settings();
    // Under JanKenPonManager's rules, the box shows their length and not the user's.
    if (!m_setup.plan().keepsJavaPlayers)
        settings.rules.count = m_rounds->value();
    settings.rules.scoring = static_cast<Scoring>(m_scoring->currentIndex());
    settings.rules.variant = m_spock->isChecked() ? Variant::Spock : Variant::Classic;
    settings.games = m_games->value();
    settings.seed =
        m_seed->text().isEmpty() ? std::nullopt : std::optional<Seed>(m_seed->text().toULongLong());
    settings.keepsJavaPlayers = m_janKenPon->isChecked();
    settings.isolatesBots = m_isolation->isChecked();
    m_setup.setSettings(settings);
}

void MatchSettings::setLogFolder(const QString &folder)
{
    TournamentSetup::Settings settings = m_setup.settings();
    settings.logFolder = folder;
    m_setup.setSettings(settings);
}

void MatchSettings::refresh()
{
    const TournamentSetup::Settings &settings = m_setup.settings();
    const Plan plan = m_setup.plan();
    for (const auto &[box, value] :
         {std::pair(m_rounds, plan.rules.count), std::pair(m_games, plan.games)}) {
        const QSignalBlocker blocker(box);
        if (box->value() != value) // Setting it again would undo what is being typed.
            box->setValue(value);
    }
    m_rounds->setEnabled(!plan.keepsJavaPlayers);
    m_scoring->setCurrentIndex(static_cast<int>(plan.rules.scoring));
    m_rankBy->setCurrentIndex(static_cast<int>(plan.rankBy));
    m_spock->setChecked(plan.rules.variant == Variant::Spock);
    m_janKenPon->setChecked(settings.keepsJavaPlayers);
    m_janKenPon->setVisible(m_setup.hasJavaEntrants());
    m_logs->setChecked(!settings.logFolder.isEmpty());
    m_logs->setToolTip(plainToolTip(QDir::toNativeSeparators(settings.logFolder)));
    m_logs->setVisible(m_setup.runsPrograms());
    m_isolation->setChecked(settings.isolatesBots);

    const QString &obstacle = m_setup.isolation().obstacle();
    m_isolationNote->setToolTip(plainToolTip(obstacle));
    if (!settings.isolatesBots)
        m_isolationNote->setText(
            tr("Programs will run with your rights. Run only those that you trust."));
    else if (!obstacle.isEmpty())
        m_isolationNote->setText(tr("Isolation is not available on this computer. You will be "
                                    "asked before anything runs."));
    else
        m_isolationNote->setText(
            tr("A bot cannot reach your files, other bots' files or the network."));
}

} // namespace jokenpo
