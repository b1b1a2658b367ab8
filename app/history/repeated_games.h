#pragma once

#include "history/connection.h"
#include "history/stored_match.h"

namespace jokenpo {

/// A game of this many rounds is known by its names and moves alone. Two shorter ones may well be
/// the same by chance.
inline constexpr int roundsToBeUnique = 20;

/// For each match of a file, whether it is a short game with no id of its own that an earlier
/// import has brought already. It is so if the history has it among the same neighbours, for more
/// rounds in a row than chance would repeat.
std::vector<bool> findRepeatedShortGames(Connection &connection,
                                         std::span<const StoredMatch> matches);

} // namespace jokenpo
