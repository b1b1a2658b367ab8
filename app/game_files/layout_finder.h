#pragma once

#include "game_files/file_layout.h"

namespace jokenpo {

/// Gives a table's columns their roles. The user's choices decide, and then the headings. What both
/// leave open is taken from the first rows with a doubt, or else is the layout's `problem`.
///
/// `firstLine` is the number of the text's first line. It does not throw.
FileLayout findLayout(QByteArrayView text, int firstLine, const MoveWords &words,
                      const ColumnChoices &choices);

} // namespace jokenpo
