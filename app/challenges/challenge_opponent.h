#pragma once

#include "bots/registry.h"
#include "bots/table/bot_table.h"
#include "challenges/challenge.h"

namespace jokenpo {

/// The opponent in one attempt at a challenge: a built-in bot, or a table that is drawn from the
/// challenge's family.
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

    /// Empty for a built-in bot, unless a table describes that bot exactly.
    std::optional<BotTable> table;
    std::optional<Change> change;

    /// The same seed draws the same opponent on every system.
    static ChallengeOpponent draw(ChallengeId id, Seed seed);

    /// The seed of the daily mystery, by the date's Julian day number.
    static Seed seedOfDay(std::int64_t julianDay);

    [[nodiscard]] std::unique_ptr<Bot> create(const BotSettings &settings) const;

    /// The table by which it plays once this many rounds are over. Null if it has none.
    [[nodiscard]] const BotTable *tableAfter(int rounds) const;

    bool operator==(const ChallengeOpponent &) const = default;
};

/// The column with the largest weight in a row.
int usualColumn(const BotTable &table, int row);

} // namespace jokenpo
