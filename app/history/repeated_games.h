#pragma once

#include "core/progress.h"
#include "history/connection.h"
#include "history/stored_match.h"

namespace jokenpo {

/// A game of this many rounds is known by its names and moves alone. Two shorter ones may well be
/// the same by chance.
inline constexpr int roundsToBeUnique = 20;

/// All that a game with no id is known by. That of a shorter copy is a prefix of it.
QByteArray namesAndMovesOf(const StoredMatch &stored);

/// For each match of a file that has no id, the id of a copy that an earlier import has brought, or
/// else an empty string. A copy may be shorter or longer. The rounds that the two have in common,
/// with those of their common neighbours, must be more than chance would repeat.
QStringList findStoredCopies(Connection &connection, std::span<const StoredMatch> matches,
                             const Progress &progress);

} // namespace jokenpo
