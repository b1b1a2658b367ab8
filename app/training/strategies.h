#pragma once

#include "bots/forecasting/move_cycle.h"
#include "core/rng.h"

#include <memory>
#include <vector>

namespace jokenpo::training {

/// A sparring partner's way to pick its next move.
class Strategy
{
public:
    Strategy() = default;
    Strategy(const Strategy &) = delete;
    Strategy &operator=(const Strategy &) = delete;
    virtual ~Strategy() = default;

    /// Learns a round and returns its move for the next.
    virtual Position next(Position own, Position other) = 0;
};

using Strategies = std::vector<std::unique_ptr<Strategy>>;

/// Each of these draws its settings from `rng`.
std::unique_ptr<Strategy> makeHabitStrategy(const MoveCycle &cycle, Rng &rng);
std::unique_ptr<Strategy> makeCountingStrategy(const MoveCycle &cycle, Rng &rng, int maxDepth,
                                               int maxTables);
std::unique_ptr<Strategy> makeMatchingStrategy(const MoveCycle &cycle, Rng &rng);

/// Matchers on the player's moves, the other's and both, at a few lengths.
Strategies makeMatchingStrategies(const MoveCycle &cycle, Rng &rng, bool predictsSelf);

/// Runs a tactic from the other seat, to guess what an opponent who used it would play.
std::unique_ptr<Strategy> withSidesSwapped(std::unique_ptr<Strategy> strategy);

/// Follows the members that have lately done best. With more than one level it keeps score in
/// several ways, and follows the way that has done best.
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
