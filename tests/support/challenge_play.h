#pragma once

#include "model/challenges/challenge_match.h"
#include "support/challenge_players.h"

namespace jokenpo::test {

/// The scripted player's move, from what the model has shown.
inline Move scriptedMoveIn(ChallengeMatch &match, Rng &rng)
{
    const ForecastModel &mind = match.forecasts();
    return scriptedMove(match.challenge(), match.presenter().shown().rounds(),
                        mind.isPeeking() ? mind.explanation().candidates : std::vector<Move>{},
                        rng);
}

} // namespace jokenpo::test
