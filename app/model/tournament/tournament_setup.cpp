#include "model/tournament/tournament_setup.h"

#include "external/process_tree.h"
#include "model/settings/preferences.h"
#include "model/tournament/tournament_model.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace jokenpo {

TournamentSetup::TournamentSetup(TournamentModel &tournament, Preferences &preferences,
                                 Isolation &isolation, Task &opening, QObject *parent)
    : QObject(parent)
    , m_tournament(tournament)
    , m_preferences(preferences)
    , m_isolation(isolation)
    , m_opening(opening)
    , m_reader(m_entrants, opening)
{
    connect(&tournament, &TournamentModel::started, this, &TournamentSetup::adopt);
    for (const auto signal : {&TournamentModel::stateChanged, &TournamentModel::rankByChanged})
        connect(&tournament, signal, this, &TournamentSetup::showResults);
    connect(&m_reader, &EntrantReader::trialsWanted, this, &TournamentSetup::checkIfIsolated);
    connect(&m_permission, &RunPermission::granted, this, [this](bool isIsolated) {
        Plan permitted = plan();
        permitted.isolatesBots = isIsolated;
        m_check.start(permitted, m_entrants.chosenPrograms(false));
    });
    connect(&m_entrants, &EntrantListModel::edited, this, &TournamentSetup::markEdited);
    connect(&m_reader, &EntrantReader::finished, this, &TournamentSetup::update);
    connect(&m_reader.task(), &Task::runningChanged, this, &TournamentSetup::update,
            Qt::QueuedConnection);
    connect(&opening, &Task::runningChanged, this, &TournamentSetup::update, Qt::QueuedConnection);
    connect(&m_isolation, &Isolation::checked, this, &TournamentSetup::update);
    adopt();
    showResults();
}

void TournamentSetup::requestCheck()
{
    if (m_settings.isolatesBots)
        m_permission.request(m_entrants.chosenPrograms(false));
    else
        m_check.start(plan(), m_entrants.chosenPrograms(false));
}

void TournamentSetup::checkIfIsolated()
{
    m_wantsCheck = true;
    update();
}

Rubric TournamentSetup::rubric() const
{
    return m_preferences.rubric();
}

void TournamentSetup::setRubric(const Rubric &rubric)
{
    m_preferences.setRubric(rubric);
    if (rubric != m_tournament.plan().rubric)
        markEdited();
}

void TournamentSetup::setSettings(const Settings &settings)
{
    if (settings == m_settings)
        return;
    if (settings.rules.variant != m_settings.rules.variant)
        m_check.stop();
    m_settings = settings;
    markEdited();
}

void TournamentSetup::setRankBy(RankBy rankBy)
{
    m_rankBy = rankBy;
    m_tournament.setRankBy(rankBy);
    emit changed();
}

Plan TournamentSetup::plan() const
{
    Plan plan{.entrants = m_entrants.chosen(),
              .rules = m_settings.rules,
              .games = m_settings.games,
              .seed = m_settings.seed.value_or(0),
              .rankBy = m_rankBy};
    plan.isolatesBots = runsPrograms() && m_settings.isolatesBots;
    if (!std::ranges::all_of(plan.entrants, &PlayerRef::botInfo))
        plan.rubric = rubric();
    if (runsPrograms())
        plan.logFolder = m_settings.logFolder;
    if (m_settings.keepsJavaPlayers && hasJavaEntrants()) {
        plan.keepsJavaPlayers = true;
        plan.rules.count = janKenPonRounds;
    }
    return plan;
}

bool TournamentSetup::runsPrograms() const
{
    return std::ranges::any_of(m_entrants.chosen(), &PlayerRef::program);
}

bool TournamentSetup::hasJavaEntrants() const
{
    return std::ranges::any_of(m_entrants.chosen(), [](const PlayerRef &bot) {
        const QString suffix = QFileInfo(Program{bot.location()}.file()).suffix().toLower();
        return suffix == "jar"_L1 || suffix == "java"_L1;
    });
}

QString TournamentSetup::missingFilesWarning() const
{
    QStringList sources;
    for (const PlayerRef &bot : m_entrants.chosen()) {
        if (const Submission *submission = bot.submission(); submission && !submission->hasFiles())
            sources << QFileInfo(submission->source).fileName();
    }
    if (sources.isEmpty() || m_reader.isBusy())
        return {};
    const auto students = static_cast<int>(sources.size());
    sources.removeDuplicates();
    return tr("The files of %Ln student(s) could not be read again from '%1'. Matches that were "
              "played still count, but any new one is forfeited. If it was moved, add it again.",
              nullptr, students)
        .arg(sources.join("', '"_L1));
}

bool TournamentSetup::isBusy() const
{
    return m_opening.isRunning() || m_reader.isBusy() || m_isolation.isChecking();
}

void TournamentSetup::adopt()
{
    const Plan &plan = m_tournament.plan();
    m_isEdited = plan.entrants.isEmpty();
    if (!m_isEdited) {
        m_wantsCheck = false;
        m_check.stop();
        // Students of a tournament that had no rubric get their grades from the next run.
        m_isEdited = !plan.rubric && std::ranges::any_of(plan.entrants, &PlayerRef::submission);
        m_entrants.choose(plan.entrants);
        m_reader.restoreFiles();
        const int rounds = plan.keepsJavaPlayers ? m_settings.rules.count : plan.rules.count;
        m_settings.rules = plan.rules;
        m_settings.rules.count = rounds;
        m_settings.games = plan.games;
        m_settings.keepsJavaPlayers = plan.keepsJavaPlayers;
        // Only the user switches isolation off.
        m_settings.isolatesBots = m_settings.isolatesBots || plan.isolatesBots;
        m_rankBy = plan.rankBy;
    }
    update();
}

void TournamentSetup::showResults()
{
    if (m_tournament.state() == TournamentModel::State::Complete)
        m_entrants.setResults(
            gradeRowsOf(m_tournament.plan(), m_tournament.roster(), m_tournament.standings()));
}

void TournamentSetup::markEdited()
{
    // A stored tournament that arrived later would overwrite what the user has just entered.
    m_opening.abandon();
    m_isEdited = true;
    update();
}

void TournamentSetup::update()
{
    m_entrants.setVariant(m_settings.rules.variant);
    // If isolation is known to be missing, the page says so even before a program is ticked.
    if (runsPrograms() || !missingForIsolation().isEmpty())
        m_isolation.check();
    if (m_wantsCheck && !m_isolation.isChecking()) {
        m_wantsCheck = false;
        if (m_settings.isolatesBots && m_isolation.obstacle().isEmpty()
            && !m_tournament.isUnderWay())
            m_check.start(plan(), m_entrants.chosenPrograms(true));
    }
    emit changed();
}

} // namespace jokenpo
