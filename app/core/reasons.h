#pragma once

#include "core/forecast.h"

#include <optional>

namespace jokenpo {

/// A group of the parts from which a forecast is summed.
enum class Topic : std::uint8_t {
    Crowd,      ///< What people in general do.
    Favourites, ///< The moves that the player has favoured.
    Sequences,  ///< What follows their own moves.
    Results,    ///< What they do after a win, a loss or a tie.
    Replies,    ///< How they answer the moves that they face.
    Rewards,    ///< What has lately paid them.
    Echoes,     ///< What followed when the latest rounds were played before.
    Reading,    ///< They are reading the bot's habits.
    Switching,  ///< They follow whichever strategy has lately done best.
};

inline constexpr std::size_t topicCount = 9;

template <typename Value>
using PerTopic = EnumArray<Topic, Value, topicCount>;

/// How often something held, of the latest times when it could have.
struct Score
{
    int hits = 0;
    int trials = 0;

    bool operator==(const Score &) const = default;
};

/// A habit that is simple enough to put into words: after such rounds, the player does so.
struct Habit
{
    enum class Action : std::uint8_t {
        Play, ///< The Reason's move itself.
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
    Topic topic = Topic::Crowd;
    PerMove<double> push;   ///< Added to the logarithm of each move's chance; sums to zero.
    Move move = Move::Rock; ///< The one that it pushes most.

    /// The record of the part that does most for that move, if one has been beating chance.
    std::optional<Score> record;
    std::optional<Habit> habit; ///< What that part says, if it can be put simply.

    [[nodiscard]] double strength() const { return push[move]; }

    bool operator==(const Reason &) const = default;
};

/// The forecast is the softmax of the summed pushes, mixed with chance in the proportion `dice`.
struct Reasons
{
    std::vector<Reason> parts; ///< The strongest first.
    double dice = 0;           ///< The belief that the player is choosing at random.

    bool operator==(const Reasons &) const = default;
};

} // namespace jokenpo
