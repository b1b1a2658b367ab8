#pragma once

#include "game_files/csv_writer.h"
#include "model/task.h"
#include "tournament/archive.h"
#include "tournament/runner.h"
#include "tournament/standings.h"

namespace jokenpo {

/// The window's tournament: it runs a plan, and keeps every match to be looked at afterwards.
class TournamentModel : public QObject
{
    Q_OBJECT

public:
    enum class State : std::uint8_t { Empty, Running, Paused, Stopping, Stopped, Complete };

    using QObject::QObject;

    /// Says why the plan cannot be run here.
    static Result<> validate(const Plan &plan);

    /// Reads table bots' files again. Does nothing while one is under way, or if the plan is not
    /// valid. The matches of `earlier` that still hold are not played again.
    void start(const Plan &plan, Archive earlier = {});

    /// Shows a stored tournament, or none if it has no matches. Does nothing while one is under
    /// way.
    void restore(Archive archive);
    [[nodiscard]] const Archive &archive() const { return m_shown; }
    /// The same, with every match that needs no more playing, even if it is not shown yet.
    [[nodiscard]] Archive snapshot() const;
    /// What a new run can go on from: the tournament that is shown or, if that was stopped with no
    /// match, the one before.
    [[nodiscard]] const Archive &reusable() const
    {
        return m_shown.records.empty() ? m_earlier : m_shown;
    }
    /// Whether the last run went on from an unfinished one, and kept all its matches.
    [[nodiscard]] bool hasResumed() const;

    void setPaused(bool paused);
    void stop();

    /// Orders the standings anew; nothing is played again.
    void setRankBy(RankBy rankBy);

    [[nodiscard]] State state() const { return m_state; }
    [[nodiscard]] bool isUnderWay() const;
    [[nodiscard]] const Plan &plan() const { return m_shown.plan; }
    [[nodiscard]] const Roster &roster() const { return m_shown.roster; }
    [[nodiscard]] qint64 matchesReused() const { return m_runner ? m_runner->matchesReused() : 0; }
    [[nodiscard]] const Standings &standings() const { return m_standings; }
    [[nodiscard]] const QList<MatchRecord> &records() const { return m_shown.records; }
    [[nodiscard]] QStringList names() const
    {
        return entrantNames(plan(), roster(), Audience::People);
    }

    /// Indices into records() of the matches between two entrants, game by game.
    [[nodiscard]] QList<int> matchesBetween(int entrant, int opponent) const;

    /// Each runs in exportTask(). If it fails or is cancelled, an existing file stays as it was.
    void exportStandings(const QString &path, CsvStyle style);
    void exportRounds(const QString &path, CsvStyle style);

    Task &exportTask() { return m_exporting; }

signals:
    /// Another tournament has taken the place of the last.
    void started();
    void stateChanged();
    void rosterChanged();
    void resultsChanged();
    void checkpointDue();
    void rankByChanged();
    void exported(const QString &path);

    void exportFailed(const jokenpo::Error &error);

    /// The computer could not go on with the tournament, which stops.
    void runFailed(const jokenpo::Error &error);

private:
    /// `write` returns the path that it wrote.
    void startExport(const std::function<QString(const Progress &)> &write);
    void countStandings();
    void setState(State state);

    State m_state = State::Empty;
    Archive m_shown;
    Standings m_standings;
    Archive m_earlier; ///< What the current run reuses.

    std::unique_ptr<Runner> m_runner;
    Task m_exporting;
};

} // namespace jokenpo
