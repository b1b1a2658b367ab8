#include "model/tournament/tournament_model.h"

#include "text/error.h"
#include "tournament/report.h"

namespace jokenpo {
Result<> TournamentModel::validate(const Plan &plan)
{
    if (plan.size() < 2)
        return Error{tr("Tick at least two bots.")};
    if (plan.size() > maxEntrants)
        return Error{tr("A tournament takes at most %1 bots.").arg(maxEntrants)};
    if (!Archive::canHold(plan)) {
        return Error{
            tr("The window keeps at most %L1 matches and %L2 rounds. For more, use jokenpo-cli.")
                .arg(Archive::maxMatches)
                .arg(Archive::maxRoundsInAll)};
    }
    return {};
}

void TournamentModel::start(const Plan &plan, Archive earlier)
{
    if (isUnderWay() || !validate(plan))
        return;
    m_earlier = std::move(earlier);
    m_shown = {.plan = plan};
    for (PlayerRef &bot : m_shown.plan.entrants)
        bot = bot.reread();
    m_standings = Standings(plan);

    m_runner = std::make_unique<Runner>(m_shown.plan);
    m_runner->reuse(m_earlier);
    connect(m_runner.get(), &Runner::rosterReady, this, [this](const Roster &roster) {
        m_shown.roster = roster;
        emit rosterChanged();
    });
    connect(m_runner.get(), &Runner::failed, this, &TournamentModel::runFailed);
    connect(m_runner.get(), &Runner::matchPlayed, this, [this](const MatchRecord &record) {
        m_standings.add(record);
        m_shown.add(record);
    });
    connect(m_runner.get(), &Runner::progressed, this, &TournamentModel::resultsChanged);
    connect(m_runner.get(), &Runner::checkpointDue, this, &TournamentModel::checkpointDue);
    connect(m_runner.get(), &Runner::finished, this, [this] {
        m_shown = snapshot();
        countStandings();
        setState(m_shown.isComplete() ? State::Complete : State::Stopped);
        emit resultsChanged();
    });
    m_runner->start();
    emit started();
    setState(State::Running);
    emit resultsChanged();
}

void TournamentModel::restore(Archive archive)
{
    if (isUnderWay())
        return;
    m_shown = std::move(archive);
    m_earlier = {};
    m_runner.reset();
    countStandings();
    emit started();
    emit rosterChanged();
    if (m_shown.records.empty())
        setState(State::Empty);
    else
        setState(m_shown.isComplete() ? State::Complete : State::Stopped);
    emit resultsChanged();
}

Archive TournamentModel::snapshot() const
{
    return isUnderWay() ? m_runner->withUndelivered(m_shown) : m_shown;
}

bool TournamentModel::hasResumed() const
{
    return matchesReused() > 0 && matchesReused() == m_earlier.records.size()
           && !m_earlier.isComplete();
}

void TournamentModel::setPaused(bool paused)
{
    if (m_state != State::Running && m_state != State::Paused)
        return;
    m_runner->setPaused(paused);
    setState(paused ? State::Paused : State::Running);
}

void TournamentModel::stop()
{
    if (!isUnderWay())
        return;
    m_runner->stop();
    setState(State::Stopping);
}

void TournamentModel::setRankBy(RankBy rankBy)
{
    if (rankBy == m_shown.plan.rankBy)
        return;
    m_shown.plan.rankBy = rankBy;
    countStandings();
    emit rankByChanged();
    emit resultsChanged();
}

bool TournamentModel::isUnderWay() const
{
    return m_state == State::Running || m_state == State::Paused || m_state == State::Stopping;
}

QList<int> TournamentModel::matchesBetween(int entrant, int opponent) const
{
    const PerSeat<int> pair{std::min(entrant, opponent), std::max(entrant, opponent)};
    QList<int> found;
    for (int index = 0; index < std::ssize(m_shown.records); ++index) {
        if (m_shown.records[index].pairing.entrants == pair)
            found << index;
    }
    return found;
}

void TournamentModel::exportStandings(const QString &path, CsvStyle style)
{
    const auto write = [path, style, played = m_shown,
                        standings = m_standings](const Progress & /*progress*/) {
        const QStringList names = entrantNames(played.plan, played.roster, Audience::Data);
        CsvWriter::save(path, style, [&](CsvWriter &csv) {
            writeStandingsCsv(csv, played.plan, standings, names, played.roster);
        });
        return path;
    };
    startExport(write);
}

void TournamentModel::exportRounds(const QString &path, CsvStyle style)
{
    const auto write = [path, style, played = m_shown](const Progress &progress) {
        const QStringList names = entrantNames(played.plan, played.roster, Audience::Data);
        CsvWriter::save(path, style,
                        [&](CsvWriter &csv) { writeRoundsCsv(csv, played, names, progress); });
        return path;
    };
    startExport(write);
}

void TournamentModel::startExport(const std::function<QString(const Progress &)> &write)
{
    m_exporting.start(tr("Exporting…"), write, [this](const Result<QString> &path) {
        if (path)
            emit exported(*path);
        else
            emit exportFailed(path.error());
    });
}

void TournamentModel::countStandings()
{
    m_standings = Standings(m_shown.plan);
    for (const MatchRecord &record : std::as_const(m_shown.records))
        m_standings.add(record);
}

void TournamentModel::setState(State state)
{
    m_state = state;
    emit stateChanged();
}

} // namespace jokenpo
