#pragma once

#include "core/progress.h"
#include "game_files/move_words.h"

namespace jokenpo {

/// A game file of any shape, as CSV.
struct FileTable
{
    QByteArray csv;
    int firstLine = 1;           ///< The number of its first line: 0 if that is an added header.
    std::vector<int> passedOver; ///< The file's lines between its rounds that are in no row.
};

/// Whether the text's moves stand in lines such as "You: Rock | Computer: Paper". A round may also
/// take a line for each label.
bool hasLabelledLines(QByteArrayView text, const MoveWords &words);

/// Rewrites such text as CSV with a column for each label. The header is an extra first line, to be
/// counted as line 0, so that each round keeps the number of the line on which it began.
FileTable tableOfLabelledLines(QByteArrayView text, const MoveWords &words,
                               const Progress &progress = {});

/// The first `count` lines.
QByteArrayView firstLines(QByteArrayView text, int count);

} // namespace jokenpo
