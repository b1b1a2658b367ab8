#pragma once

#include "analysis/move_log.h"
#include "core/rng.h"

namespace jokenpo::test {

/// The move that a habit calls for after a round, if any.
using HabitRule = std::function<std::optional<Move>(Move last, Move faced, Rng &)>;

/// Games against a random opponent. Where `habit` gives no move, the player is random too.
inline MoveLog simulatedLog(Variant variant, int games, int rounds, Seed seed,
                            const HabitRule &habit = {})
{
    Rng rng(seed);
    MoveLog log(variant);
    for (int game = 0; game < games; ++game) {
        log.startGame();
        PerSeat<Move> last;
        for (int round = 0; round < rounds; ++round) {
            const auto wanted =
                habit && round > 0 ? habit(last[Seat::One], last[Seat::Two], rng) : std::nullopt;
            last = {wanted.value_or(rng.pick(movesOf(variant))), rng.pick(movesOf(variant))};
            log.add(last[Seat::One], last[Seat::Two]);
        }
    }
    return log;
}

} // namespace jokenpo::test
