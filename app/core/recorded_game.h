#pragma once

#include "core/variant.h"

#include <vector>

namespace jokenpo {

/// The moves of one game, round by round. Seat one is the player and seat two the opponent.
struct RecordedGame
{
    Variant variant = Variant::Classic;
    std::vector<PerSeat<Move>> rounds;

    bool operator==(const RecordedGame &) const = default;
};

} // namespace jokenpo
