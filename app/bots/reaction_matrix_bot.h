#pragma once

#include "core/bot.h"

namespace jokenpo {

/// Assumes that the opponent reacts to the bot's own previous move. It counts those reactions and,
/// after a warm-up of random play, plays the move with the smallest chance of losing. Rounds
/// that it remembers are counted too, and shorten the warm-up.
class ReactionMatrixBot final : public Bot
{
public:
    explicit ReactionMatrixBot(const BotSettings &settings);

    [[nodiscard]] Move choose(Rng &rng) const override;
    void observe(Move own, Move opponent) override;
    [[nodiscard]] std::optional<Explanation> explain() const override;

private:
    struct Plan
    {
        Tactic tactic;
        std::vector<Move> candidates;
    };

    void count(Move own, Move opponent);
    [[nodiscard]] MoveCounts rowInUse() const;
    [[nodiscard]] Plan plan() const;

    Variant m_variant;
    int m_warmUp; ///< What the remembered rounds have left of the warm-up.
    Reactions m_reactions;
    int m_roundsSeen = 0;
};

} // namespace jokenpo
