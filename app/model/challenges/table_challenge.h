#pragma once

#include "challenges/challenge_opponent.h"
#include "model/challenges/challenge_progress.h"
#include "model/play/trial.h"
#include "model/task.h"
#include "model/workshop/table_draft.h"

namespace jokenpo {

/// A challenge that is passed by filling in a table. Unlike in the workshop, the table plays only
/// when asked to, because the stars go by the number of tries. Every edit and try is stored.
class TableChallenge : public QObject
{
    Q_OBJECT

public:
    explicit TableChallenge(ChallengeProgress &progress, QObject *parent = nullptr);

    /// Goes on with the attempt's table and its count of tries.
    void open(ChallengeId id, const Attempt &stored);

    [[nodiscard]] const Challenge &challenge() const { return challengeOf(m_id); }
    [[nodiscard]] const ChallengeOpponent &opponent() const { return m_opponent; }
    TableDraft &draft() { return m_draft; }

    /// Plays the draft in the background. tried() follows.
    void tryTable();

    /// The latest try since open(). It has no rounds before the first.
    [[nodiscard]] const Trial &trial() const { return m_trial; }
    [[nodiscard]] bool hasTried() const { return m_trial.log.rounds() > 0; }
    [[nodiscard]] bool lastTryPasses() const;
    [[nodiscard]] bool hasPassed() const { return m_attempt.stars > 0; }

    /// The stars that it has earned, or else those that the next try would earn.
    [[nodiscard]] int stars() const;

    /// "Tries: 2".
    [[nodiscard]] QString standing() const;
    /// How the latest try went, in the current language. Empty before the first.
    [[nodiscard]] QString report() const;

signals:
    void tried();

private:
    void finishTry(Result<Trial> trial);
    void record();

    ChallengeProgress &m_progress;
    ChallengeId m_id = ChallengeId::Counter;
    ChallengeOpponent m_opponent;
    /// Its `throws` are the tries, in which a table with no choice made is not counted. Its `steps`
    /// are the draft, as a table's file.
    Attempt m_attempt;
    TableDraft m_draft;
    Trial m_trial;
    Task m_task;
};

} // namespace jokenpo
