#pragma once

#include "model/challenges/challenge_match.h"
#include "model/challenges/finale.h"
#include "model/challenges/table_challenge.h"

namespace jokenpo {

class MatchController;
class SoundCues;

/// Owns the models of the Challenges page, and starts each challenge in the one that plays it.
class ChallengeController : public QObject
{
    Q_OBJECT

public:
    /// A chosen seed fixes every opponent, and then no bot remembers anybody.
    ChallengeController(MatchController &play, MatchSetup &setup, const Preferences &preferences,
                        HistoryWriter &writer, SoundCues &sounds, std::optional<Seed> chosenSeed,
                        QObject *parent = nullptr);

    ChallengeProgress &progress() { return m_progress; }
    ChallengeMatch &match() { return m_match; }
    TableChallenge &table() { return m_table; }

    /// Goes on with the challenge if it was left in the middle, and otherwise starts it.
    void open(ChallengeId id);
    void restart(ChallengeId id);

    Finale finale();

signals:
    void opened(jokenpo::ChallengeId id);

private:
    PastMatches ordinaryMatches();

    /// Those against the Mind Reader, which force no habit on the person.
    PastMatches challengeMatches();

    PlayerRecords &m_people;
    HistoryWriter &m_writer;
    bool m_remembers;
    Rng m_seeds;
    ChallengeProgress m_progress;
    ChallengeMatch m_match;
    TableChallenge m_table;
};

} // namespace jokenpo
