#pragma once

#include "core/match.h"

#include <string>
#include <string_view>

namespace jokenpo {

/// Rounds as they are stored: two letters each, from RPSLK, with seat one first.
std::string lettersOf(const PerSeat<Move> &moves);
std::string lettersOf(std::span<const Round> rounds);

/// Plays rounds in that format into the match. Returns false if a letter is not a legal move, a
/// round is incomplete, or the match ends before the letters do.
[[nodiscard]] bool playLetters(std::string_view letters, Match &match);

} // namespace jokenpo
