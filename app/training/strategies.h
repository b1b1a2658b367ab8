#pragma once

#include "bots/forecasting/move_cycle.h"
#include "core/rng.h"

#include <memory>
#include <vector>

namespace jokenpo::training {

/// How a sparring partner picks its next move.
class Strategy
{
public:
    Strategy() = default;
    Strategy(const Strategy &) = delete;
    Strategy &operator=(const Strategy &) = delete;
    virtual ~Strategy() = default;

    /// Observes a finished round, and returns the move for the next one.
    virtual Position next(Position own, Position other) = 0;
};

using Strategies = std::vector<std::unique_ptr<Strategy>>;

/// Each of these draws its settings from `rng`.
std::unique_ptr<Strategy> makeHabitStrategy(const MoveCycle &cycle, Rng &rng);
std::unique_ptr<Strategy> makeCountingStrategy(const MoveCycle &cycle, Rng &rng, int maxDepth,
                                               int maxTables);
std::unique_ptr<Strategy> makeMatchingStrategy(const MoveCycle &cycle, Rng &rng);

/// History-matching strategies that compare their own moves, the other side's, and both, with one
/// to three random settings. `predictsSelf` adds a copy of each with the sides swapped.
Strategies makeMatchingStrategies(const MoveCycle &cycle, Rng &rng, bool predictsSelf);

/// Runs a strategy from the opponent's side, to predict what an opponent who used it would play.
std::unique_ptr<Strategy> withSidesSwapped(std::unique_ptr<Strategy> strategy);

/// Follows whichever member has lately scored best. With a `selectorCount` above 1 it scores the
/// members by that many rules, and follows the rule that has done best.
std::unique_ptr<Strategy> makeSwitchingStrategy(const MoveCycle &cycle, Rng &rng,
                                                Strategies members, int selectorCount);

inline bool chance(Rng &rng, double probability)
{
    return rng.fraction() < probability;
}

/// From `least` to `most`, both included.
inline int between(Rng &rng, int least, int most)
{
    return least + static_cast<int>(rng.below(most - least + 1));
}

inline Position randomPosition(const MoveCycle &cycle, Rng &rng)
{
    return between(rng, 0, cycle.size() - 1);
}

} // namespace jokenpo::training
