#pragma once

#include "challenges/challenge_opponent.h"
#include "challenges/goal_progress.h"
#include "model/challenges/challenge_progress.h"
#include "model/play/live_match.h"

namespace jokenpo {

/// A challenge that is played by hand. It has a session of its own, so the Play page's match waits
/// untouched. The person has seat one.
class ChallengeMatch : public QObject
{
    Q_OBJECT

public:
    /// Every attempt's seed follows from `seed`, except the daily mystery's.
    ChallengeMatch(ChallengeProgress &progress, HistoryWriter &writer, PlayerRecords &people,
                   Seed seed, QObject *parent = nullptr);

    PlaySession &session() { return m_live.session; }
    Presenter &presenter() { return m_live.presenter; }
    [[nodiscard]] const Presenter &presenter() const { return m_live.presenter; }
    ForecastModel &forecasts() { return m_live.forecasts; }

    /// Begins a new attempt. The opponent knows `memory` of the person.
    void start(ChallengeId id, const PastMatches &memory = {});

    /// Whether the person left this challenge in the middle, and can go on with it.
    [[nodiscard]] bool canContinue(ChallengeId id) const;

    [[nodiscard]] const Challenge &challenge() const { return challengeOf(m_id); }
    [[nodiscard]] const ChallengeOpponent &opponent() const { return m_opponent; }
    [[nodiscard]] const Attempt &attempt() const { return m_attempt; }

    /// In the rounds that have been shown.
    [[nodiscard]] GoalProgress goalProgress() const;

    /// The stars that it has earned once it is finished, and until then the most that it still can.
    [[nodiscard]] int stars() const { return starsFor(goalProgress()); }
    [[nodiscard]] bool isFinished() const
    {
        return m_live.presenter.phase() == Presenter::Phase::Finished;
    }

    /// Whether the person had tried this challenge before, or this day's mystery.
    [[nodiscard]] bool isRetry() const { return m_isRetry; }

    /// A second try at a daily mystery meets the same trick, so it earns one star at most.
    [[nodiscard]] bool isRepeatedDaily() const { return m_isRetry && m_id == ChallengeId::Daily; }

    /// Whether the opponent's rule may be shown. An unsolved daily mystery keeps its secret.
    [[nodiscard]] bool isRevealed() const;

    /// The cue by which the notebook counts.
    [[nodiscard]] Cue cue() const { return m_cue; }
    void setCue(Cue cue);

    [[nodiscard]] bool canTakeHint() const;

    /// The first hint also turns the notebook to the right cue.
    void takeHint();

signals:
    /// Follows every change of the presenter, the cue or the hints.
    void changed();
    void hintTaken();

private:
    [[nodiscard]] MatchConfig configFor(const Challenge &challenge) const;
    [[nodiscard]] GoalProgress progressIn(const Match &match) const;
    [[nodiscard]] int starsFor(const GoalProgress &progress) const;
    void recordAttempt();

    ChallengeProgress &m_progress;
    Rng m_seeds;
    LiveMatch m_live;
    MatchForecasts m_sessionForecasts; ///< They keep up with the session, and not the presenter.
    ChallengeId m_id = ChallengeId::Favourite;
    ChallengeOpponent m_opponent;
    Attempt m_attempt;
    Cue m_cue = Cue::None;
    bool m_isRetry = false;
};

} // namespace jokenpo
