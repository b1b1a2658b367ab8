#pragma once

#include "game_files/csv_reader.h"
#include "game_files/move_words.h"

#include <QSet>

namespace jokenpo {

/// The first rows of a file, with tests for guessing what each column holds.
class TableSample
{
public:
    /// Splits the text in whichever dialect finds the most rows of moves.
    static TableSample of(QByteArrayView text, const MoveWords &words);

    [[nodiscard]] const std::vector<CsvRow> &rows() const { return m_rows; }
    [[nodiscard]] CsvDialect dialect() const { return m_dialect; }
    [[nodiscard]] const MoveWords &words() const { return m_words; }

    void dropRowsBefore(int line);

    [[nodiscard]] bool isMove(QByteArrayView cell) const
    {
        return m_words.read(cell).move.has_value();
    }
    [[nodiscard]] qsizetype movesIn(const CsvRow &row) const;

    /// Whether the row is a title such as "Rock, Paper, Scissors", which could be mistaken for
    /// moves.
    [[nodiscard]] bool isTitle(const CsvRow &row) const;

    /// The columns that hold a move in at least half of the rows that have any move.
    [[nodiscard]] std::vector<int> columnsOfMoves() const;

    /// Two adjacent columns that draw on the same few values, which may be codes for moves. Empty
    /// if there is no such pair.
    [[nodiscard]] std::vector<int> columnsOfCodes() const;

    /// The column's distinct values. It skips the first quarter of the rows, to avoid any header.
    [[nodiscard]] QSet<QString> wordsIn(int column) const;

    /// Whether the column looks like a round number: it rises by one in each row, and sometimes
    /// restarts.
    [[nodiscard]] bool looksLikeRoundNumber(int column) const;

    /// Whether the column looks like a game id: it changes only where the column `counter`
    /// restarts.
    [[nodiscard]] bool looksLikeGameId(int column, int counter) const;

private:
    TableSample(QByteArrayView text, CsvDialect dialect, MoveWords words);

    [[nodiscard]] qsizetype fit() const;
    [[nodiscard]] int width() const;

    std::vector<CsvRow> m_rows;
    CsvDialect m_dialect;
    MoveWords m_words;
};

} // namespace jokenpo
