#pragma once

#include "game_files/file_layout.h"
#include "game_files/row_sample.h"

namespace jokenpo {

/// The columns that have such a heading, and no role in `layout`.
std::vector<int> columnsHeaded(Heading::Subject subject, const RowSample &sample,
                               const FileLayout &layout);

/// The unused column that names the player in this seat, or noColumn.
int nameColumnOf(Seat seat, const RowSample &sample, const FileLayout &layout);

/// `layout` with its columns of moves. Throws ReadingError if the user has to choose them.
FileLayout withMoves(const FileLayout &layout, const RowSample &sample,
                     const ColumnChoices &choices);

} // namespace jokenpo
