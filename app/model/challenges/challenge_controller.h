#pragma once

#include "model/challenges/challenge_match.h"
#include "model/challenges/table_challenge.h"
#include "model/play/exhibition.h"

namespace jokenpo {

class MatchController;
class SoundCues;

/// Owns the models of the Challenges page, and opens each challenge in the one that plays it.
class ChallengeController : public QObject
{
    Q_OBJECT

public:
    /// A chosen seed fixes every opponent.
    ChallengeController(MatchController &play, ChallengeProgress &progress,
                        const Preferences &preferences, HistoryWriter &writer, SoundCues &sounds,
                        std::optional<Seed> chosenSeed, QObject *parent = nullptr);

    ChallengeProgress &progress() { return m_progress; }
    ChallengeMatch &match() { return m_match; }
    TableChallenge &table() { return m_table; }
    /// A rule that has been called, against the best reply to it.
    Exhibition &answer() { return m_answer; }
    /// A table of the player's, against its opponent.
    Exhibition &fight() { return m_fight; }

    /// Goes on with the challenge if it was left in the middle, and otherwise starts it.
    void open(ChallengeId id);
    /// The same for the mystery of today or of an earlier day. If it is solved, solved() follows.
    void openDay(QDate day);
    /// Starts it with a new opponent. A day has only one, so its mystery goes on.
    void restart(ChallengeId id);

    /// Shows a table bot's trial in fight(). fightStarted() follows.
    void showFight(const Trial &trial, const QString &challengeKey = {});

signals:
    void opened(jokenpo::ChallengeId id);
    /// The last rule of match() has been called, and answer() is playing.
    void solved();
    void fightStarted();

private:
    void openAttempt(ChallengeId id, const Attempt &attempt);
    void showAnswer();

    const Preferences &m_preferences;
    Rng m_seeds;
    ChallengeProgress &m_progress;
    ChallengeMatch m_match;
    TableChallenge m_table;
    Exhibition m_answer;
    Exhibition m_fight;
};

} // namespace jokenpo
