#pragma once

#include "core/reasons.h"

#include <variant>

namespace jokenpo {

/// How a bot gets from its forecast to a move.
enum class Tactic : std::uint8_t {
    Explore,        ///< It ignores the forecast and plays at random.
    Safest,         ///< One move has the smallest chance of losing.
    Strongest,      ///< Several are equally safe, and one of them wins most often.
    RandomTieBreak, ///< Several are equally good, and it picks one at random.
    Counter,        ///< It plays to beat the likeliest move.
    BestPayoff,     ///< It strongly favours the move with the best expected payoff.
    Opening,        ///< It opens at random, so that its first move cannot be learned.
    Guard,          ///< It is being exploited, and plays at random to limit its losses.
    Unknown,        ///< An external bot does not say.
};

/// What the opponent played in the round after each of the bot's moves.
struct Reactions
{
    PerMove<MoveCounts> counts;
    std::optional<Move> cue; ///< The bot's latest move, which selects the row in use.

    /// How often the opponent played each move, after whichever of the bot's.
    [[nodiscard]] MoveCounts columnTotals() const
    {
        MoveCounts totals;
        for (const MoveCounts &row : counts.values) {
            for (const Move move : allMoves)
                totals[move] += row[move];
        }
        return totals;
    }

    bool operator==(const Reactions &) const = default;
};

/// How often the opponent has played each move.
struct Frequencies
{
    MoveCounts counts;

    bool operator==(const Frequencies &) const = default;
};

/// The opponent is expected to repeat their last move.
struct Repetition
{
    bool operator==(const Repetition &) const = default;
};

/// The opponent's last `length` moves repeat an earlier sequence, which ended in `endRound`. A
/// length of 0 means that there is no such sequence.
struct Precedent
{
    int length = 0;
    int endRound = 0;

    bool operator==(const Precedent &) const = default;
};

/// The evidence of an external bot, which may send a forecast but gives no reasons.
struct ExternalForecast
{
    bool wasSent = false;

    bool operator==(const ExternalForecast &) const = default;
};

/// The data that a forecast is based on.
using Evidence =
    std::variant<Reactions, Frequencies, Repetition, Precedent, Reasons, ExternalForecast>;

/// A bot's reasoning about the coming round, as data. The model layer puts it into words.
struct Explanation
{
    Forecast forecast;
    Tactic tactic = Tactic::Explore;
    /// The moves that it picks among, or those that it is likeliest to play.
    std::vector<Move> candidates;
    Evidence evidence;
    int warmUp = 0; ///< How many rounds it explores at the start of this match.

    /// The evidence if it is of type Reactions, and otherwise an empty value.
    [[nodiscard]] Reactions reactions() const
    {
        const auto *found = std::get_if<Reactions>(&evidence);
        return found ? *found : Reactions{};
    }

    /// The evidence if it is of type Reasons, and otherwise an empty value.
    [[nodiscard]] const Reasons &reasons() const
    {
        static const Reasons none;
        const auto *found = std::get_if<Reasons>(&evidence);
        return found ? *found : none;
    }

    bool operator==(const Explanation &) const = default;
};

} // namespace jokenpo
