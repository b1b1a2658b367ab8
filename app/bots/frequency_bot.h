#pragma once

#include "bots/guessing_bot.h"

namespace jokenpo {

/// Expects the move that the opponent has played most.
class FrequencyBot final : public GuessingBot
{
public:
    using GuessingBot::GuessingBot;

    void observe(Move /*own*/, Move opponent) override { ++m_counts[opponent]; }

private:
    [[nodiscard]] MoveCounts votes() const override { return m_counts; }
    [[nodiscard]] Evidence evidence() const override { return Frequencies{m_counts}; }

    MoveCounts m_counts;
};

} // namespace jokenpo
