#pragma once

#include "game_files/game_file.h"

namespace jokenpo {

/// Gives a table's columns their roles. The user's choices decide, and then the headings. What both
/// leave open is taken from the first rows with a doubt, or else is the layout's `problem`.
///
/// It does not throw.
FileLayout findLayout(const FileTable &table, const ReadingOptions &options);

} // namespace jokenpo
