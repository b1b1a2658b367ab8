#pragma once

#include "game_files/columns.h"
#include "game_files/csv_reader.h"
#include "game_files/move_words.h"
#include "game_files/reading_error.h"

namespace jokenpo {

/// A choice that the reader made where another was plausible.
struct Doubt
{
    QString text;       ///< What was chosen. It names no option, so the window can show it too.
    QString advice;     ///< For the command line: the option that settles it.
    QList<int> columns; ///< Those whose roles settle it.
};

/// Which columns of a game file hold what, and on which line its data starts.
struct FileLayout
{
    Q_DECLARE_TR_FUNCTIONS(FileLayout)

public:
    CsvDialect dialect;
    MoveWords words;
    int firstLine = 1;    ///< The first line after any titles and the header.
    QStringList headings; ///< Empty if there is no header.
    PerRole<int> columns{noColumn, noColumn, noColumn, noColumn, noColumn, noColumn};

    /// The headings in snake case, with "player_" and "opponent_" following any swap.
    QStringList keys;

    /// The headings of the move columns, if they are taken for the players' names.
    PerSeat<QString> namesFromHeadings;
    bool headingsMayBeNames = false;

    /// It has a header that does not line up with its rows, and so is not used.
    bool hasMisalignedHeader = false;

    bool hasRowPerPlayer = false;
    int botFlag = noColumn;    ///< With a row for each player, the column that marks a bot's row.
    bool swapsPlayers = false; ///< With a row for each player, whether the opponent comes first.

    std::vector<Doubt> doubts;

    /// Why the file cannot be read yet. The rest then holds whatever was found.
    std::optional<ReadingError> problem;

    [[nodiscard]] std::optional<Role> roleOf(int column) const;

    /// Whether the file has the columns that only Jokenpo writes.
    [[nodiscard]] bool isExport() const;

    void swapSides();
    void swapKeys();

    /// A sentence with an example of each shape that a game file may have.
    static QString shapesThatAreRead();
    /// The same after a space, if the file's cells are only the words of its lines. Otherwise
    /// empty.
    [[nodiscard]] QString shapesIfProse() const;

    /// "column 2 (Azul)".
    [[nodiscard]] QString describe(int column) const;

    /// How to say that `column` tells games apart in this role, or else that `gameColumn` does.
    [[nodiscard]] QString gameAdvice(Role role, int column, int gameColumn) const;

    /// "--columns game=set,round=2", for these roles and columns.
    [[nodiscard]] QString option(const std::vector<std::pair<Role, int>> &choices) const;
};

} // namespace jokenpo
