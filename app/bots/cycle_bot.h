#pragma once

#include "core/bot.h"

namespace jokenpo {

/// A practice opponent that starts on a random move, then plays the variant's moves in order.
class CycleBot final : public Bot
{
public:
    explicit CycleBot(const BotSettings &settings)
        : m_moves(movesOf(settings.variant))
    {
    }

    [[nodiscard]] Move choose(Rng &rng) const override
    {
        if (!m_previous)
            return rng.pick(m_moves);
        return m_moves[(static_cast<std::size_t>(*m_previous) + 1) % m_moves.size()];
    }

    void observe(Move own, Move /*opponent*/) override { m_previous = own; }

private:
    std::span<const Move> m_moves;
    std::optional<Move> m_previous;
};

} // namespace jokenpo
