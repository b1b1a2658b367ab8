#pragma once

#include "game_files/file_layout.h"

namespace jokenpo {

/// Works out a file's layout from its first rows. It takes the user's choices first, then the
/// headings that it recognises, and then what the cells hold. It notes a doubt wherever something
/// else was plausible.
///
/// `firstLine` is the number of the text's first line. It does not throw: see FileLayout::problem.
FileLayout findLayout(QByteArrayView text, int firstLine, const MoveWords &words,
                      const ColumnChoices &choices);

} // namespace jokenpo
