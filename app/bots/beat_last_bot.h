#pragma once

#include "bots/guessing_bot.h"

namespace jokenpo {

/// Expects the opponent to repeat their last move.
class BeatLastBot final : public GuessingBot
{
public:
    using GuessingBot::GuessingBot;

    void observe(Move /*own*/, Move opponent) override { m_last = opponent; }

private:
    [[nodiscard]] MoveCounts votes() const override { return voteFor(m_last); }
    [[nodiscard]] Evidence evidence() const override { return Repetition{}; }

    std::optional<Move> m_last;
};

} // namespace jokenpo
