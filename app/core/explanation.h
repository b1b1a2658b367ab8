#pragma once

#include "core/reasons.h"

#include <variant>

namespace jokenpo {

/// How a bot gets from its forecast to a move.
enum class Tactic : std::uint8_t {
    Explore,   ///< It ignores the forecast and plays at random.
    Safest,    ///< One move has the smallest chance of losing.
    Strongest, ///< Several are equally safe, and one of them wins most often.
    DrawLots,  ///< Several are equally good.
    Counter,   ///< It plays to beat the likeliest move.
    Gainful,   ///< It leans hard toward the move with the best expected payoff.
    Opening,   ///< It opens at random, so that its first move cannot be learned.
    Guard,     ///< It is being outguessed, and plays at random to stop the loss.
    Unknown,   ///< An external bot does not say.
};

/// What the opponent played in the round after each of the bot's moves.
struct Reactions
{
    PerMove<MoveCounts> counts;
    std::optional<Move> cue; ///< The bot's latest move, which selects the row in use.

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

/// The opponent's last `length` moves were also played up to `endRound`. A length of 0 is no match.
struct Precedent
{
    int length = 0;
    int endRound = 0;

    bool operator==(const Precedent &) const = default;
};

/// An external bot's word, with no reason given.
struct Claim
{
    bool wasSent = false;

    bool operator==(const Claim &) const = default;
};

/// What a forecast rests on.
using Evidence = std::variant<Reactions, Frequencies, Repetition, Precedent, Reasons, Claim>;

/// A bot's thinking about the coming round, as data. The model puts it into words.
struct Explanation
{
    Forecast forecast;
    Tactic tactic = Tactic::Explore;
    std::vector<Move> candidates; ///< The moves among which it draws, or its likeliest.
    Evidence evidence;
    int warmUp = 0; ///< How many rounds it explores at the start.

    /// Empty unless they are the evidence.
    [[nodiscard]] Reactions reactions() const
    {
        const auto *found = std::get_if<Reactions>(&evidence);
        return found ? *found : Reactions{};
    }

    /// Empty unless they are the evidence.
    [[nodiscard]] const Reasons &reasons() const
    {
        static const Reasons none;
        const auto *found = std::get_if<Reasons>(&evidence);
        return found ? *found : none;
    }

    bool operator==(const Explanation &) const = default;
};

} // namespace jokenpo
