#pragma once

#include "challenges/challenge.h"
#include "core/match.h"

namespace jokenpo {

/// How near the person in seat one is to winning nine rounds of ten.
struct GoalProgress
{
    int recentWins = 0; ///< In the last goalWindow rounds.

    /// The earliest round by which the goal is met, or can still be.
    int earliestRound = 0;

    static GoalProgress of(const Match &match);
};

} // namespace jokenpo
