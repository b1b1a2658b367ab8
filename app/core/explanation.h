#pragma once

#include "core/forecast.h"

namespace jokenpo {

/// How a bot gets from its forecast to a move.
enum class Tactic : std::uint8_t {
    Explore,   ///< It ignores the forecast and plays at random.
    Safest,    ///< One move has the smallest chance of losing.
    Strongest, ///< Several are equally safe, and one of them wins most often.
    DrawLots,  ///< Several are equal on both counts.
};

/// What the opponent played in the round after each of the bot's moves.
struct Reactions
{
    PerMove<MoveCounts> counts;
    std::optional<Move> cue; ///< The bot's latest move, which selects the row in use.

    bool operator==(const Reactions &) const = default;
};

/// A bot's thinking about the coming round, as data. The model puts it into words.
struct Explanation
{
    Forecast forecast;
    Tactic tactic = Tactic::Explore;
    std::vector<Move> candidates; ///< The moves among which it draws.
    Reactions reactions;
    int warmUp = 0; ///< How many rounds it explores at the start.

    bool operator==(const Explanation &) const = default;
};

} // namespace jokenpo
