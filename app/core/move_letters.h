#pragma once

#include "core/match.h"

#include <string>
#include <string_view>

namespace jokenpo {

/// Rounds as they are stored: two letters each, from RPSLK, with seat one first.
std::string lettersOf(const PerSeat<Move> &moves);
std::string lettersOf(std::span<const Round> rounds);

/// Plays such letters into the match. False if one is no legal move, or the match ends too soon.
[[nodiscard]] bool playLetters(std::string_view letters, Match &match);

} // namespace jokenpo
