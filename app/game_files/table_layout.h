#pragma once

#include "core/seat.h"
#include "game_files/csv_reader.h"
#include "game_files/move_words.h"

namespace jokenpo {

inline constexpr int noColumn = -1;

/// Which columns of a game file hold what, and on which line its data starts.
struct TableLayout
{
    CsvDialect dialect;
    MoveWords words;
    int firstLine = 1;    ///< The first line after any titles and the header.
    QStringList headings; ///< Empty if there is no header.
    PerSeat<int> moves{noColumn, noColumn};
    PerSeat<int> names{noColumn, noColumn};
    int game = noColumn;
    int round = noColumn;

    /// The headings of the move columns, if they were not recognised. They may be players' names.
    PerSeat<QString> namesFromHeadings;

    /// True if no heading identified the player's column, so that the left one was assumed.
    bool guessedSides = false;

    void swapSides();

    /// Values in the move columns that are not known moves, and so may be codes for moves. Only the
    /// first rows of the file are searched.
    QStringList codes;

    /// Identifies columns by their headings if it recognises them, and otherwise by their contents.
    /// Throws Error if it cannot find two columns of moves, or cannot choose among more.
    static TableLayout of(QByteArrayView text, const MoveWords &words);
};

} // namespace jokenpo
