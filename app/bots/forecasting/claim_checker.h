#pragma once

#include "bots/forecasting/reasoning.h"

namespace jokenpo {

/// Compares reasons with the player's latest rounds, so that an explanation calls a move their
/// favourite, or says that it has been working, only when that is true. It has no effect on the
/// forecast.
class ClaimChecker
{
public:
    /// How many of the latest rounds decide whether a move has been working.
    static constexpr int rewardRounds = 10;

    explicit ClaimChecker(const MoveCycle &cycle)
        : m_cycle(cycle)
    {
    }

    /// Adds a round in which the player played `move` against `faced`.
    void add(Position move, Position faced);

    /// Sets the `claim`, `record` and `habit` of a reason about Favourites or Rewards, and leaves
    /// any other reason as it is.
    void check(Reason &reason) const;

private:
    void checkFavourite(Reason &reason) const;
    void checkReward(Reason &reason) const;

    MoveCycle m_cycle;
    // The last `recordLength` rounds, latest first.
    std::vector<Position> m_moves;
    std::vector<Position> m_faced;
};

} // namespace jokenpo
