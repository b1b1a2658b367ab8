#pragma once

#include "challenges/challenge_opponent.h"
#include "model/challenges/challenge_progress.h"
#include "model/play/trial.h"
#include "model/task.h"
#include "model/workshop/table_draft.h"

namespace jokenpo {

/// A challenge that is passed by filling in a table. Unlike in the workshop, the table plays only
/// when asked to, because the stars go by the number of tries.
class TableChallenge : public QObject
{
    Q_OBJECT

public:
    /// Every opponent and match follows from `seed`.
    TableChallenge(ChallengeProgress &progress, Seed seed, QObject *parent = nullptr);

    /// Draws a new opponent, and resets the draft and the count of tries.
    void start(ChallengeId id);

    /// Whether the person left this challenge before passing it, and can go on with it.
    [[nodiscard]] bool canContinue(ChallengeId id) const;

    [[nodiscard]] const Challenge &challenge() const { return challengeOf(m_id); }
    [[nodiscard]] const ChallengeOpponent &opponent() const { return m_opponent; }
    TableDraft &draft() { return m_draft; }

    /// Plays the draft in the background. tried() follows.
    void tryTable();

    /// The latest try. It has no rounds before the first.
    [[nodiscard]] const Trial &trial() const { return m_trial; }
    [[nodiscard]] bool hasTried() const { return m_trial.log.rounds() > 0; }
    [[nodiscard]] bool hasPassed() const { return m_attempt.stars > 0; }

    /// The stars that it has earned, or else those that the next try would earn.
    [[nodiscard]] int stars() const;

    /// How the latest try went, in the current language. Empty before the first.
    [[nodiscard]] QString report() const;

signals:
    void started();
    void tried();

private:
    void finishTry(Result<Trial> trial, bool counts);

    ChallengeProgress &m_progress;
    Rng m_seeds;
    ChallengeId m_id = ChallengeId::Counter;
    ChallengeOpponent m_opponent;
    Attempt m_attempt;
    TableDraft m_draft;
    Trial m_trial;
    int m_tries = 0; ///< Playing the table that the challenge starts with is not counted.
    Task m_task;
};

} // namespace jokenpo
