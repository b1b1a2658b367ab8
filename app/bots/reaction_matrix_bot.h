#pragma once

#include "core/bot.h"

namespace jokenpo {

/// Assumes that the opponent reacts to the bot's own previous move. It counts those reactions and,
/// after a warm-up of random play, plays the move with the smallest chance of losing.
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

    [[nodiscard]] MoveCounts rowInUse() const;
    [[nodiscard]] Plan plan() const;

    BotSettings m_settings;
    Reactions m_reactions;
    int m_roundsSeen = 0;
};

} // namespace jokenpo
