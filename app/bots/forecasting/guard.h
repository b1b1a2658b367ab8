#pragma once

#include "bots/forecasting/move_cycle.h"

namespace jokenpo {

/// Turns a forecast into chances for the bot's own move, and bounds what an opponent who knows
/// those chances can gain: once they have taken their allowance, every move is equally likely.
class Guard
{
public:
    explicit Guard(const MoveCycle &cycle)
        : m_cycle(cycle)
    {
    }

    [[nodiscard]] Scores moveChances(const Scores &forecast) const;

    /// Enters a round in which the opponent played `came`.
    void record(const Scores &forecast, Position actual);

    [[nodiscard]] bool isOn() const;

    /// The first move is uniform too: it would otherwise be the same in every match.
    [[nodiscard]] bool isOpening() const { return m_rounds == 0; }

private:
    MoveCycle m_cycle;
    double m_expectedLead = 0; ///< Wins minus losses to be expected from the chances played so far.
    int m_rounds = 0;
};

} // namespace jokenpo
