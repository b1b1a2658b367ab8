#pragma once

#include "core/seat.h"
#include "external/seated_bot.h"
#include "players/player_ref.h"

#include <functional>
#include <vector>

namespace jokenpo {

struct PlayedRounds
{
    std::vector<PerSeat<Move>> moves;
    int voidRounds = 0; ///< Those in which a JanKenPon player answered NONE. They have no moves.
};

/// Plays `count` rounds between two bots, and blocks meanwhile. It stops early if one forfeits, or
/// if `proceeds`, which is given the rounds so far, returns false.
PlayedRounds playRounds(const PerSeat<SeatedBot *> &bots, int count,
                        const std::function<bool(int)> &proceeds);

/// A bot's match against a built-in one.
struct SoloMatch
{
    BotStatus status;
    int won = 0; ///< Rounds, as is `lost`.
    int lost = 0;
};

/// Plays it to its end as playRounds() does. `bot` must have been seated with `options`, from whose
/// seed the opponent's follows.
SoloMatch playBuiltIn(SeatedBot &bot, const PlayerRef &opponent, SeatingOptions options,
                      const std::function<bool(int)> &proceeds);

} // namespace jokenpo
