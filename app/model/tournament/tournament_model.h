#pragma once

#include "game_files/csv_writer.h"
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

    /// Keeping every match sets limits that the command line does not have.
    static constexpr qint64 maxMatches = 50'000;
    static constexpr qint64 maxRoundsInAll = 10'000'000;

    using QObject::QObject;

    /// Why the plan cannot be run here; empty if it can.
    static QString validate(const Plan &plan);

    /// Does nothing while one is under way, or if there is an objection.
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
    [[nodiscard]] const std::vector<MatchRecord> &records() const { return m_records; }
    [[nodiscard]] QStringList names(Audience audience = Audience::People) const;

    /// Indices into records() of the matches between two entrants, game by game.
    [[nodiscard]] QList<int> matchesBetween(int entrant, int opponent) const;

    /// Each returns what went wrong, or nothing. A failure leaves an existing file as it was.
    [[nodiscard]] QString exportStandings(const QString &path, CsvStyle style) const;
    [[nodiscard]] QString exportRounds(const QString &path, CsvStyle style) const;

signals:
    /// Another tournament has taken the place of the last.
    void started();
    void stateChanged();
    void resultsChanged();

private:
    void keep(MatchRecord record);
    void setState(State state);

    State m_state = State::Empty;
    Plan m_plan;
    Roster m_roster;
    Standings m_standings;
    std::vector<MatchRecord> m_records;
    qsizetype m_logSize = 0;
    std::unique_ptr<Runner> m_runner;
};

} // namespace jokenpo
