#pragma once

#include "model/play/trial_runner.h"
#include "model/settings/match_config.h"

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

    [[nodiscard]] bool isRunning() const { return m_runner.isRunning(); }

    /// The bot's side of the last trial. It is empty until one has finished.
    [[nodiscard]] const MoveLog &log() const { return m_trial.log; }

    /// How the trial went, or nothing if there has been none.
    [[nodiscard]] QString report() const;

    /// "Against you it won 52% of 120 rounds and lost 21%", or nothing before the first round.
    static QString recordAgainstPerson(const Match &match, Seat bot);

signals:
    void changed();

private:
    TrialRunner m_runner;
    Trial m_trial;
    std::optional<Error> m_error;
};

} // namespace jokenpo
