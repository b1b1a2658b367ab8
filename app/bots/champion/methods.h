#pragma once

#include "bots/champion/per_expert.h"
#include "bots/forecasting/recent_rounds.h"

#include <vector>

namespace jokenpo::champion {

/// A standard way to predict a player. Its prediction is a score of 0 or more for each move.
struct Method
{
    enum class Kind : std::uint8_t {
        Count,      ///< What followed the context. Each visit multiplies its counts by `parameter`.
        Window,     ///< What followed the context in the last `parameter` rounds.
        Decayed,    ///< What followed the context. Each round multiplies counts by `parameter`.
        PowerLaw,   ///< What followed the context, weighted by age to the power `parameter`.
        Longest,    ///< What followed the longest match in the last `parameter` rounds.
        AllLongest, ///< What followed every match of that length.
        Overdue,    ///< The number of rounds since each move was last played.
        Fixed,      ///< Always the same move.
        Fitted,     ///< A FittedSum of the `parts`, fitted to the other side's replies.
        Sum,        ///< The sum of the `parts`.
        WeightedSum,   ///< The sum of the `parts`, each weighted by its total.
        BackOff,       ///< The first of the `parts` that has one likeliest move.
        MostConfident, ///< The part whose likeliest move has the largest share.
        Threshold,     ///< The first part whose top move's share exceeds `parameter` × chance.
    };

    Kind kind = Kind::Count;
    Context context;
    float parameter = 0;
    std::vector<Method> parts; ///< Each must also appear in methods(), before this one.
    /// For Window, Decayed and PowerLaw: the weight of each past round, latest first.
    std::vector<float> roundWeights;

    bool operator==(const Method &) const = default;
};

/// All the methods. Expert i of every family except Switchers uses method i.
const std::array<Method, familySize> &methods();

} // namespace jokenpo::champion
