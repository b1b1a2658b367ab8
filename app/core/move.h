#pragma once

#include "core/enum_array.h"

#include <cstdint>

namespace jokenpo {

enum class Move : std::uint8_t { Rock, Paper, Scissors, Lizard, Spock };

inline constexpr std::array<Move, 5> allMoves{Move::Rock, Move::Paper, Move::Scissors, Move::Lizard,
                                              Move::Spock};

template <typename Value>
using PerMove = EnumArray<Move, Value, allMoves.size()>;

/// The move's lower-case identifier in stored data. It is never translated.
const char *moveId(Move move);

} // namespace jokenpo
