#pragma once

#include "core/forecast.h"

#include <optional>

namespace jokenpo {

/// A category of evidence. An explanation groups the terms of a forecast by topic.
enum class Topic : std::uint8_t {
    Population,     ///< What people in general do.
    Favourites,     ///< The moves that the player has favoured.
    Sequences,      ///< What follows their own moves.
    Results,        ///< What they do after a win, a loss or a tie.
    Replies,        ///< How they answer the moves that they face.
    Rewards,        ///< The moves that have lately won for them, or would have.
    HistoryMatches, ///< What followed when the latest rounds were played before.
    PredictingBot,  ///< They are predicting the bot from its habits.
    Switching,      ///< They follow whichever strategy has lately done best.
};

inline constexpr std::size_t topicCount = 9;

template <typename Value>
using PerTopic = EnumArray<Topic, Value, topicCount>;

/// How often a prediction or pattern held, out of the times that it applied.
struct HitCount
{
    int hits = 0;
    int trials = 0;

    bool operator==(const HitCount &) const = default;
};

/// A habit that is simple enough to put into words: when the `after…` conditions hold, the player
/// takes `action`.
struct Habit
{
    enum class Action : std::uint8_t {
        Play, ///< Plays the move named in the Reason.
        Repeat,
        BeatOwn,
        LoseToOwn,
        CopyFaced,
        BeatFaced,
        LoseToFaced,
    };

    Action action = Action::Play;
    std::vector<Move> afterMoves; ///< Oldest first.
    std::optional<Move> afterFacing;
    std::optional<int> afterPayoff; ///< 1 for a win, 0 for a tie, -1 for a loss.

    bool operator==(const Habit &) const = default;
};

/// All that one topic adds to a forecast.
struct Reason
{
    /// What the player's latest rounds, remembered ones included, say about `move`. A feature can
    /// have a negative weight, so Favourites and Rewards may back a move for opposite reasons.
    /// Other topics are always Plain.
    enum class Claim : std::uint8_t {
        /// Favourites: they played it more than any other move, `record` times. Rewards: it won, or
        /// would have, more often than it lost, and `record` counts those wins.
        Plain,
        /// Favourites: no move has gone unplayed for longer, and `record` is 0 in that many rounds.
        /// Rewards: it lost, or would have, more often than it won, and `record` counts the wins.
        Overdue,
        /// Neither is true, and there is no `record`.
        Hunch,
    };

    Topic topic = Topic::Population;
    PerMove<double> contribution; ///< Added to each move's logit; sums to zero.
    /// The forecast's likeliest move if this adds to it, and otherwise the move that it favours.
    Move move = Move::Rock;
    Claim claim = Claim::Plain;

    /// The recent hit count of the term that contributes most to `move`, if it has beaten chance.
    /// For Favourites and Rewards, see Claim.
    std::optional<HitCount> record;
    std::optional<Habit> habit; ///< The habit behind that term, if it can be put into words.

    [[nodiscard]] double strength() const { return contribution[move]; }

    bool operator==(const Reason &) const = default;
};

/// Explains a forecast, which is the softmax of the sum of every part's `contribution`, mixed with
/// the uniform distribution in the proportion `randomProbability`.
struct Reasons
{
    /// Sorted by what they add to the forecast's likeliest move, most first. Of several equally
    /// likely moves, that is the first in the variant's order.
    std::vector<Reason> parts;
    double randomProbability = 0; ///< How likely it is that the player chooses at random.

    bool operator==(const Reasons &) const = default;
};

} // namespace jokenpo
