#pragma once

#include "game_files/csv_reader.h"
#include "game_files/headings.h"
#include "game_files/move_words.h"

namespace jokenpo {

/// A `rarity` for columnsOfMoves() that also finds columns that are mostly empty.
inline constexpr int sparseMoves = 5;

/// The start of a table: its dialect, its header and its first rows of data.
struct RowSample
{
    CsvDialect dialect;
    MoveWords words;
    int firstLine = 1;             ///< The first line after any titles and the header.
    QStringList headings;          ///< Empty if there is no header.
    std::vector<Heading> meanings; ///< One for each of `headings`.
    bool hasKnownHeader = false;   ///< It was recognised by its words, and not only by its place.
    bool hasMisalignedHeader = false; ///< It is not over its columns, so `headings` is empty.
    std::vector<CsvRow> rows;

    /// `firstLine` is the number of the text's first line. If some row has all of
    /// `wantedHeadings`, it is the header.
    static RowSample of(QByteArrayView text, int firstLine, const MoveWords &words,
                        const QStringList &wantedHeadings = {});

    [[nodiscard]] Heading meaningOf(int column) const
    {
        return column >= 0 && column < std::ssize(meanings) ? meanings[column] : Heading{};
    }
    [[nodiscard]] int width() const;

    /// How many rows hold two moves or more.
    [[nodiscard]] qsizetype playedRows() const;

    /// The columns that hold a move in at least one of every `rarity` rows that have any move.
    [[nodiscard]] std::vector<int> columnsOfMoves(int rarity = 2) const;

    /// How often a column rises by one, and how often it goes back to its first value.
    struct Counting
    {
        int rises = 0;
        int restarts = 0;

        [[nodiscard]] bool isOfRounds() const { return rises > 2 * restarts && rises > 2; }
    };

    /// Both are 0 if the column ever does anything else.
    [[nodiscard]] Counting countingOf(int column) const;

    /// The column's values, once for each run of equal ones. Empty cells are passed over.
    [[nodiscard]] QByteArrayList runsIn(int column) const;
    [[nodiscard]] bool holdsNumbers(int column) const;
};

} // namespace jokenpo
