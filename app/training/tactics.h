#pragma once

#include "bots/reading/wheel.h"
#include "core/rng.h"

#include <memory>
#include <vector>

namespace jokenpo::training {

/// A sparring partner's way to pick its next move.
class Tactic
{
public:
    Tactic() = default;
    Tactic(const Tactic &) = delete;
    Tactic &operator=(const Tactic &) = delete;
    virtual ~Tactic() = default;

    /// Learns a round and returns its move for the next.
    virtual Place next(Place own, Place other) = 0;
};

using Tactics = std::vector<std::unique_ptr<Tactic>>;

/// Each of these draws its settings from `rng`.
std::unique_ptr<Tactic> makeHabit(const Wheel &wheel, Rng &rng);
std::unique_ptr<Tactic> makeCounter(const Wheel &wheel, Rng &rng, int maxDepth, int maxTables);
std::unique_ptr<Tactic> makeMatcher(const Wheel &wheel, Rng &rng);

/// Matchers on the player's moves, the other's and both, at a few lengths.
Tactics makeMatcherSet(const Wheel &wheel, Rng &rng, bool readsSelf);

/// Runs a tactic from the other seat, to guess what an opponent who used it would play.
std::unique_ptr<Tactic> makeSecondGuess(std::unique_ptr<Tactic> tactic);

/// Follows the members that have lately done best. With more than one level it keeps score in
/// several ways, and follows the way that has done best.
std::unique_ptr<Tactic> makeSwitcher(const Wheel &wheel, Rng &rng, Tactics members, int ways);

inline bool chance(Rng &rng, double probability)
{
    return rng.fraction() < probability;
}

/// From `least` to `most`, both included.
inline int between(Rng &rng, int least, int most)
{
    return least + static_cast<int>(rng.below(most - least + 1));
}

inline Place anyPlace(const Wheel &wheel, Rng &rng)
{
    return between(rng, 0, wheel.size() - 1);
}

} // namespace jokenpo::training
