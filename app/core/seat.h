#pragma once

#include "core/enum_array.h"

#include <cstdint>
#include <optional>

namespace jokenpo {

enum class Seat : std::uint8_t { One, Two };

inline constexpr std::array<Seat, 2> bothSeats{Seat::One, Seat::Two};

template <typename Value>
using PerSeat = EnumArray<Seat, Value, bothSeats.size()>;

constexpr Seat opponentOf(Seat seat)
{
    return seat == Seat::One ? Seat::Two : Seat::One;
}

/// 1 or 2, as people count seats.
constexpr int numberOf(Seat seat)
{
    return seat == Seat::One ? 1 : 2;
}

/// The numeric values are the results of the winner formula; see formulaValue().
enum class Outcome : std::int8_t { OneWins = -1, Tie = 0, TwoWins = 1 };

constexpr std::optional<Seat> winnerOf(Outcome outcome)
{
    if (outcome == Outcome::Tie)
        return std::nullopt;
    return outcome == Outcome::OneWins ? Seat::One : Seat::Two;
}

} // namespace jokenpo
