#pragma once

#include "core/bot.h"

namespace jokenpo {

/// Starts at random, then plays whatever the opponent played last.
class CopycatBot final : public Bot
{
public:
    explicit CopycatBot(const BotSettings &settings)
        : m_moves(movesOf(settings.variant))
    {
    }

    [[nodiscard]] Move choose(Rng &rng) const override
    {
        return m_last ? *m_last : rng.pick(m_moves);
    }
    void observe(Move /*own*/, Move opponent) override { m_last = opponent; }

private:
    std::span<const Move> m_moves;
    std::optional<Move> m_last;
};

} // namespace jokenpo
