#pragma once

#include "bots/table/bot_table.h"
#include "core/match.h"

namespace jokenpo {

/// The moves of the bot in seat two, counted by a cue. It is the table that the bot would have if
/// that cue were its own.
struct Notebook
{
    using Counts = std::array<int, allMoves.size()>; ///< Indexed by column.

    struct Cell
    {
        int row = 0;
        int column = 0;

        bool operator==(const Cell &) const = default;
    };

    TableShape shape;
    std::vector<Counts> rows;
    std::optional<int> rowInUse; ///< The row that applies to the coming round.
    std::optional<Cell> latest;  ///< Where the last round was counted.

    static Notebook of(TableShape shape, std::span<const Round> rounds);

    [[nodiscard]] int totalOf(int row) const;

    /// Empty if no column has more counts than every other.
    [[nodiscard]] std::optional<int> commonestIn(int row) const;
};

} // namespace jokenpo
