#pragma once

#include "game_files/file_layout.h"

namespace jokenpo {

/// Checks, over every row of a file, that the columns with no role neither hold moves nor tell
/// games apart.
class UnusedColumns
{
    Q_DECLARE_TR_FUNCTIONS(UnusedColumns)

public:
    /// `layout` must outlive it.
    explicit UnusedColumns(const FileLayout &layout);

    /// Takes every row, with what its two columns of moves say.
    void addRow(const CsvRow &row, const PerSeat<MoveCell> &played);

    /// Then takes it again if it is a round. `goesOn` says that it is in the last round's game.
    void addRound(const CsvRow &row, bool goesOn);

    [[nodiscard]] std::vector<Doubt> doubts(const ColumnChoices &choices) const;

private:
    struct Column
    {
        int index = 0;
        int moves = 0;
        int otherWords = 0;
        /// Whether it has only given that player's move in other words, as R does for Rock.
        PerSeat<bool> repeats{true, true};

        QByteArray firstCell;
        QByteArray lastCell;
        bool returns = false; ///< Whether it has gone back to its first value.
        std::optional<qint64> lastNumber;
        int runs = 0;        ///< Of equal cells.
        int rises = 0;       ///< How often its number went up by one.
        int changeLine = 0;  ///< Where it first changed within a game, or 0.
        int restartLine = 0; ///< Where its number first fell within a game, or 0.
    };

    const FileLayout &m_layout;
    bool m_isExport;
    std::vector<Column> m_columns;
    int m_width = 0;
    int m_rounds = 0;
};

} // namespace jokenpo
