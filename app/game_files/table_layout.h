#pragma once

#include "core/seat.h"
#include "game_files/csv_reader.h"
#include "game_files/move_words.h"

namespace jokenpo {

inline constexpr int noColumn = -1;

/// Where things are in a game file.
struct TableLayout
{
    CsvDialect dialect;
    MoveWords words;
    int firstLine = 1;    ///< Titles and the header come before it.
    QStringList headings; ///< Empty if there is no header.
    PerSeat<int> moves{noColumn, noColumn};
    PerSeat<int> names{noColumn, noColumn};
    int game = noColumn;
    int round = noColumn;

    /// Headings over the moves that are no known word, such as the players' names.
    PerSeat<QString> givenNames;

    /// No heading said which column is the player, so the left one was taken.
    bool guessedSides = false;

    void swapSides();

    /// The words that are no moves in the columns of moves, near the top of the file.
    QStringList codes;

    /// Finds columns by their headings where it knows them, and otherwise by what the cells hold.
    /// Throws GameFileError if it finds no two columns of moves, or cannot choose among more.
    static TableLayout of(QByteArrayView text, const MoveWords &words);
};

} // namespace jokenpo
