#pragma once

#include "game_files/csv_reader.h"
#include "game_files/move_words.h"

#include <QSet>

namespace jokenpo {

/// A column with a move in one row of this many is not a player's, but is too full to drop
/// silently.
inline constexpr int sparseMoves = 5;

/// The first rows of a file, with tests for guessing what each column holds.
class RowSample
{
public:
    /// Splits the text in the dialect that finds a header, and the most rows of moves. If
    /// `wantedHeadings` are given, the header is the row that has them all.
    static RowSample of(QByteArrayView text, int firstLine, const MoveWords &words,
                        const QStringList &wantedHeadings = {});

    [[nodiscard]] const std::vector<CsvRow> &rows() const { return m_rows; }
    [[nodiscard]] CsvDialect dialect() const { return m_dialect; }
    [[nodiscard]] const MoveWords &words() const { return m_words; }

    /// The line of a header that was recognised by its words, if there is one.
    [[nodiscard]] std::optional<int> headerLine() const { return m_headerLine; }

    /// The rows that hold two moves or more.
    [[nodiscard]] qsizetype playedRows() const;
    [[nodiscard]] int width() const;

    /// The median number of cells in the rows that hold a move.
    [[nodiscard]] int usualWidth() const;

    void dropRowsBefore(int line);

    [[nodiscard]] bool isMove(QByteArrayView cell) const
    {
        return m_words.read(cell).move.has_value();
    }
    [[nodiscard]] qsizetype movesIn(const CsvRow &row) const;

    /// Whether the row is a title such as "Rock, Paper, Scissors", which could be mistaken for
    /// moves.
    [[nodiscard]] bool isTitle(const CsvRow &row) const;

    /// The columns that hold a move in at least one of every `rarity` rows that have any move.
    [[nodiscard]] std::vector<int> columnsOfMoves(int rarity = 2) const;

    /// Whether one column repeats the other's moves in other words, as R does for Rock.
    [[nodiscard]] bool respells(int column, int other) const;

    /// Two adjacent columns that draw on the same few values, which may be codes for moves. Empty
    /// if there is no such pair.
    [[nodiscard]] std::vector<int> columnsOfCodes() const;

    /// The column's distinct values. It skips the first quarter of the rows, to avoid any header.
    [[nodiscard]] QSet<QString> wordsIn(int column) const;

    /// How often a column rises by one, and how often it goes back to its first value.
    struct Counting
    {
        int rises = 0;
        int restarts = 0;
    };

    /// Empty if the column ever does anything else.
    [[nodiscard]] std::optional<Counting> countingOf(int column) const;
    [[nodiscard]] bool looksLikeRoundNumber(int column) const;

    /// The column's values, once for each run of equal ones. Empty cells are passed over.
    [[nodiscard]] QByteArrayList runsIn(int column) const;

    /// Whether it keeps each value for some rows and never returns to it, as an id or a name would.
    [[nodiscard]] bool looksLikeLabel(int column) const;
    [[nodiscard]] bool holdsNumbers(int column) const;

    /// Whether the column `id` looks like a game id: it changes only where the column `counter`
    /// restarts.
    [[nodiscard]] bool looksLikeGameId(int id, int counter) const;

private:
    RowSample(QByteArrayView text, int firstLine, CsvDialect dialect, MoveWords words);

    void findHeader(const QStringList &wantedHeadings);
    [[nodiscard]] std::tuple<bool, bool, qsizetype, qsizetype> fit() const;

    std::optional<int> m_headerLine;
    std::vector<CsvRow> m_rows;
    CsvDialect m_dialect;
    MoveWords m_words;
};

} // namespace jokenpo
