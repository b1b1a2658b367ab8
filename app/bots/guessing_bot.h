#pragma once

#include "core/bot.h"

namespace jokenpo {

/// A bot that plays to beat the opponent's likeliest move, and breaks ties at random.
class GuessingBot : public Bot
{
public:
    explicit GuessingBot(const BotSettings &settings);

    [[nodiscard]] Move choose(Rng &rng) const final;
    [[nodiscard]] std::optional<Explanation> explain() const final;

protected:
    /// A count for each move that the opponent might play next. All zero means no prediction.
    [[nodiscard]] virtual MoveCounts votes() const = 0;
    [[nodiscard]] virtual Evidence evidence() const = 0;

    static MoveCounts voteFor(std::optional<Move> move);

private:
    [[nodiscard]] std::vector<Move> counters() const;

    Variant m_variant;
};

} // namespace jokenpo
