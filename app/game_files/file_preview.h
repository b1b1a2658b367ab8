#pragma once

#include "game_files/game_file.h"

namespace jokenpo {

/// How the start of a game file is read with some options. It takes the same time whatever the
/// file's size, and finds the layout that reading the whole file will apply.
struct FilePreview
{
    static constexpr int maxRows = 50;

    FileLayout layout;
    int width = 0;
    QList<std::pair<int, QStringList>> rows; ///< The first rows of data, each with its line.

    /// The words in the columns of moves that are not the names of moves, folded.
    QStringList codes;

    /// The games in that part of the file, unless `problem` says why there are none.
    GameFile start;
    std::optional<Error> problem;

    /// Throws Error if the file cannot be opened, or is not text.
    static FilePreview of(const QString &path, const ReadingOptions &options);
};

} // namespace jokenpo
