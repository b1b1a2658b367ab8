#pragma once

#include "bots/table/bot_table.h"
#include "core/bot.h"

namespace jokenpo {

/// Chooses a move, given the last round if there was one.
using MoveRule = Move (*)(Variant variant, std::optional<LastRound> last, Rng &rng);

/// A practice opponent that follows one of the rules below. It makes no forecast.
template <MoveRule Rule>
class PracticeBot final : public Bot
{
public:
    explicit PracticeBot(const BotSettings &settings)
        : m_variant(settings.variant)
    {
    }

    [[nodiscard]] Move choose(Rng &rng) const override { return Rule(m_variant, m_last, rng); }
    void observe(Move own, Move opponent) override { m_last = LastRound{own, opponent}; }

private:
    Variant m_variant;
    std::optional<LastRound> m_last;
};

inline Move playAtRandom(Variant variant, std::optional<LastRound> /*last*/, Rng &rng)
{
    return rng.pick(movesOf(variant));
}

inline Move playRock(Variant /*variant*/, std::optional<LastRound> /*last*/, Rng & /*rng*/)
{
    return Move::Rock;
}

inline Move copyOpponent(Variant variant, std::optional<LastRound> last, Rng &rng)
{
    return last ? last->theirs : rng.pick(movesOf(variant));
}

inline Move playEachInTurn(Variant variant, std::optional<LastRound> last, Rng &rng)
{
    const auto moves = movesOf(variant);
    return last ? moves[(static_cast<std::size_t>(last->own) + 1) % moves.size()] : rng.pick(moves);
}

/// Repeats a move that won, and otherwise draws one of the others.
inline Move winStayLoseShift(Variant variant, std::optional<LastRound> last, Rng &rng)
{
    const auto moves = movesOf(variant);
    if (!last)
        return rng.pick(moves);
    if (beats(variant, last->own, last->theirs))
        return last->own;
    const std::uint64_t shift = 1 + rng.below(moves.size() - 1);
    return moves[(static_cast<std::size_t>(last->own) + shift) % moves.size()];
}

} // namespace jokenpo
