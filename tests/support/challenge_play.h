#pragma once

#include "model/challenges/challenge_match.h"
#include "support/challenge_players.h"

namespace jokenpo::test {

/// A throw that gets on with the challenge, from what the model has shown.
inline Move usefulThrowIn(ChallengeMatch &match, Rng &rng)
{
    if (match.challenge().id == ChallengeId::Bait)
        return baitAndStrike(match.presenter().shown().rounds());
    if (match.challenge().id == ChallengeId::OpenBook)
        return beatSafestReply(match.forecasts().explanation().forecast, rng);
    return anyMove(rng);
}

/// Whether the right call would be heard now.
inline bool isReadyToCall(const ChallengeRun &run)
{
    if (run.challenge().goal == Goal::CallTable)
        return run.canCallTable(TableCall::of(run.opponent()).cue);
    return run.canCallRule();
}

/// Plays the present match to its end. Where there is a call to make, it knows the answer.
inline void solveChallenge(ChallengeMatch &match)
{
    Rng rng(2);
    while (!match.session().match().isOver()) {
        if (!isReadyToCall(match.run()))
            match.session().commit(Seat::One, usefulThrowIn(match, rng));
        else if (const Puzzle *puzzle = match.run().puzzle())
            match.call(puzzle->rule);
        else
            match.call(TableCall::of(match.run().opponent()));
    }
}

} // namespace jokenpo::test
