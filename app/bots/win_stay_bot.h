#pragma once

#include "core/bot.h"

namespace jokenpo {

/// Win-stay, lose-shift: repeats a move that won, and otherwise draws one of the others.
class WinStayBot final : public Bot
{
public:
    explicit WinStayBot(const BotSettings &settings)
        : m_variant(settings.variant)
    {
    }

    [[nodiscard]] Move choose(Rng &rng) const override
    {
        const auto moves = movesOf(m_variant);
        if (!m_last)
            return rng.pick(moves);
        const std::uint64_t shift = m_won ? 0 : 1 + rng.below(moves.size() - 1);
        return moves[(static_cast<std::size_t>(*m_last) + shift) % moves.size()];
    }

    void observe(Move own, Move opponent) override
    {
        m_last = own;
        m_won = beats(m_variant, own, opponent);
    }

private:
    Variant m_variant;
    std::optional<Move> m_last;
    bool m_won = false;
};

} // namespace jokenpo
