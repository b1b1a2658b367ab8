#pragma once

#include "bots/forecasting/move_cycle.h"
#include "core/rng.h"

#include <functional>
#include <vector>

namespace jokenpo::training {

/// How a sparring partner plays: it is given a finished round, and returns its next move.
using Strategy = std::function<Position(Position own, Position other)>;
using Strategies = std::vector<Strategy>;

// Each of these draws its settings from `rng`.
Strategy makeHabitStrategy(const MoveCycle &cycle, Rng &rng);
Strategy makeLearningStrategy(const MoveCycle &cycle, Rng &rng);

/// Strategies that match history or count moves, for a switching strategy to choose among.
Strategies makeStrategyPool(const MoveCycle &cycle, Rng &rng);

/// Follows whichever member has lately scored best. With a `selectorCount` above 1 it scores the
/// members by that many rules, and follows the rule that has done best.
Strategy makeSwitchingStrategy(const MoveCycle &cycle, Rng &rng, Strategies members,
                               int selectorCount);

inline bool chance(Rng &rng, double probability)
{
    return rng.fraction() < probability;
}

/// From `min` to `max`, both included.
inline int between(Rng &rng, int min, int max)
{
    return min + static_cast<int>(rng.below(max - min + 1));
}

inline Position randomPosition(const MoveCycle &cycle, Rng &rng)
{
    return between(rng, 0, cycle.size() - 1);
}

} // namespace jokenpo::training
