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

    /// The window keeps every match in memory, so it has limits that the command line does not.
    static constexpr qint64 maxMatches = 50'000;
    static constexpr qint64 maxRoundsInAll = 10'000'000;

    using QObject::QObject;

    /// Says why the plan cannot be run here.
    static Result<> validate(const Plan &plan);

    /// Reads table bots' files again. Does nothing while one is under way, or if the plan is not
    /// valid.
    void start(const Plan &plan);

    /// Shows a finished tournament, or none if it has no matches. Does nothing while one is under
    /// way.
    void restore(Archive archive);
    [[nodiscard]] Archive archive() const { return {m_plan, m_roster, m_records}; }

    void setPaused(bool paused);
    void stop();

    [[nodiscard]] State state() const { return m_state; }
    [[nodiscard]] bool isUnderWay() const;
    [[nodiscard]] const Plan &plan() const { return m_plan; }
    [[nodiscard]] const Standings &standings() const { return m_standings; }
    [[nodiscard]] const QList<MatchRecord> &records() const { return m_records; }
    [[nodiscard]] QStringList names(Audience audience = Audience::People) const;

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
    void resultsChanged();
    void exported(const QString &path);
    void failed(const jokenpo::Error &error);

private:
    void exportCsv(const QString &path, CsvStyle style,
                   const std::function<void(CsvWriter &, const Progress &)> &write);
    void keep(MatchRecord record);
    void setState(State state);

    State m_state = State::Empty;
    Plan m_plan;
    Roster m_roster;
    Standings m_standings;
    QList<MatchRecord> m_records;
    qsizetype m_logSize = 0;
    std::unique_ptr<Runner> m_runner;
    Task m_exporting;
};

} // namespace jokenpo
