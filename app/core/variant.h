#pragma once

#include "core/move.h"
#include "core/seat.h"

#include <span>

namespace jokenpo {

enum class Variant : std::uint8_t { Classic, Spock };

inline constexpr std::array<Variant, 2> allVariants{Variant::Classic, Variant::Spock};

/// The identifier of each Variant in stored data, in the enum's order.
inline constexpr std::array<const char *, 2> variantIds{"classic", "spock"};
const char *variantId(Variant variant);

/// The variant's moves, in the order used in files, on buttons and in charts.
std::span<const Move> movesOf(Variant variant);

/// The variant's moves in the formula's order, in which each is beaten by the next.
std::span<const Move> cycleOf(Variant variant);

bool isLegal(Variant variant, Move move);

/// The number that stands for a legal move in the variant's formula.
int formulaNumber(Variant variant, Move move);

/// The winner formula before rounding. `difference` is q - p: seat two's number minus seat one's.
double formulaValue(Variant variant, double difference);

/// Who wins when seat one plays `one` and seat two plays `two`. Both must be legal.
Outcome decide(Variant variant, Move one, Move two);

/// 1 if `own` wins, -1 if it loses, and 0 for a tie.
inline int payoff(Variant variant, Move own, Move other)
{
    return -static_cast<int>(decide(variant, own, other));
}

inline bool beats(Variant variant, Move winner, Move loser)
{
    return decide(variant, winner, loser) == Outcome::OneWins;
}

} // namespace jokenpo
