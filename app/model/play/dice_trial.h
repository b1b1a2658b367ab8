#pragma once

#include "analysis/move_log.h"
#include "model/isolation/run_permission.h"
#include "model/settings/match_config.h"
#include "tournament/runner.h"

namespace jokenpo {

/// Lets dice take a person's place against a fresh copy of their opponent, away from the
/// history.
class DiceTrial : public QObject
{
    Q_OBJECT

public:
    static constexpr int rounds = 1000;

    explicit DiceTrial(Isolation &isolation, QObject *parent = nullptr);

    /// Abandons a trial that is running. Does nothing unless one person plays a bot.
    void start(const MatchConfig &config);
    void clear();

    [[nodiscard]] bool isRunning() const { return m_isRunning; }

    /// The bot's side of the last trial. It is empty until one has finished.
    [[nodiscard]] const MoveLog &log() const { return m_log; }

    /// How the trial went, or nothing if there has been none.
    [[nodiscard]] QString report() const;

    /// "Against you it won 52% of 120 rounds and lost 21%", or nothing before the first round.
    static QString recordAgainstPerson(const Match &match, Seat bot);

signals:
    void changed();

private:
    void run(bool isIsolated);
    void keep(const MatchRecord &record);

    RunPermission m_permission;
    Plan m_plan;
    std::unique_ptr<Runner> m_runner;
    Match m_match;
    MoveLog m_log;
    std::optional<Fault> m_fault;
    std::optional<Error> m_error;
    bool m_isRunning = false;
};

} // namespace jokenpo
