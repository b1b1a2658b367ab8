#pragma once

#include "core/bot.h"

namespace jokenpo {

/// Plays uniformly at random: no strategy gains or loses against it on average.
class RandomBot final : public Bot
{
public:
    explicit RandomBot(const BotSettings &settings)
        : m_moves(movesOf(settings.variant))
    {
    }

    [[nodiscard]] Move choose(Rng &rng) const override { return rng.pick(m_moves); }

private:
    std::span<const Move> m_moves;
};

} // namespace jokenpo
