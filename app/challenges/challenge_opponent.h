#pragma once

#include "bots/registry.h"
#include "bots/table/bot_table.h"
#include "challenges/challenge.h"
#include "challenges/puzzle.h"

namespace jokenpo {

/// The opponent in one attempt at a challenge: a built-in bot, a table, or one or more rules.
struct ChallengeOpponent
{
    /// A table that takes over from the first.
    struct Change
    {
        int afterRound = 0;
        BotTable table;

        bool operator==(const Change &) const = default;
    };

    const BotInfo *builtIn = nullptr;
    int warmUp = defaultWarmUp;
    std::optional<BotTable> table;
    std::optional<Change> change;
    std::vector<Puzzle> puzzles; ///< Each is played in a match of its own.

    /// The same seed draws the same opponent on every system. The daily mystery's seed is its date,
    /// as a Julian day number.
    static ChallengeOpponent draw(ChallengeId id, Seed seed);

    [[nodiscard]] std::unique_ptr<Bot> create(int puzzleIndex = 0) const;

    /// The table by which it plays once this many rounds are over. Null if it has none.
    [[nodiscard]] const BotTable *tableAfter(int rounds) const;

    /// Whether, in the round with this index, it strayed from what its table usually throws.
    [[nodiscard]] bool slippedIn(std::span<const Round> rounds, int index) const;

    bool operator==(const ChallengeOpponent &) const = default;
};

/// The column with the largest weight in a row.
int usualColumn(const BotTable &table, int row);

} // namespace jokenpo
