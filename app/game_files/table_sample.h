#pragma once

#include "game_files/csv_reader.h"
#include "game_files/move_words.h"

#include <QSet>

namespace jokenpo {

/// The first rows of a file, and what their cells say about its columns.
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

    /// Whether the row spells out the game's name, which makes it look like moves.
    [[nodiscard]] bool isTitle(const CsvRow &row) const;

    /// Those in which most of the rows that have any move have one.
    [[nodiscard]] std::vector<int> columnsOfMoves() const;

    /// Two neighbours that share a few words, which may be codes for moves; or else none.
    [[nodiscard]] std::vector<int> columnsOfCodes() const;

    /// The column's words, from far enough down to be past any header.
    [[nodiscard]] QSet<QString> wordsIn(int column) const;

    /// Whether the column goes up by one from row to row, but for a fresh start now and then.
    [[nodiscard]] bool countsUp(int column) const;

    /// Whether the column changes only where `counter` starts afresh.
    [[nodiscard]] bool holdsWhileCounting(int column, int counter) const;

private:
    TableSample(QByteArrayView text, CsvDialect dialect, MoveWords words);

    [[nodiscard]] qsizetype fit() const;
    [[nodiscard]] int width() const;

    std::vector<CsvRow> m_rows;
    CsvDialect m_dialect;
    MoveWords m_words;
};

} // namespace jokenpo
