#pragma once

#include "bots/champion/row.h"
#include "bots/forecasting/recent_rounds.h"

#include <vector>

namespace jokenpo::champion {

/// A textbook way to predict a player. It yields a tally for each of their moves.
struct Method
{
    enum class Kind : std::uint8_t {
        Count,      ///< What followed the context. Each visit multiplies its counts by `setting`.
        Window,     ///< What followed the context in the last `setting` rounds.
        Decayed,    ///< The same, with every round multiplying all counts by `setting`.
        PowerLaw,   ///< The same, with each count weighted by its age to the power `setting`.
        Longest,    ///< What followed the longest match in the last `setting` rounds.
        AllLongest, ///< What followed every match of that length.
        Overdue,    ///< How long each move has been waiting.
        Fixed,      ///< Always the same move.
        Fitted,     ///< The weighted sum of the `parts` that the other side seems to be countering.
        Sum,        ///< The sum of the `parts`.
        WeightedSum,   ///< Their sum, each weighted by its total.
        BackOff,       ///< The first of the `parts` that has one likeliest move.
        MostConfident, ///< The part whose likeliest move has the largest share.
        Threshold,     ///< The first part whose likeliest move has `setting` times its fair share.
    };

    Kind kind = Kind::Count;
    Context context;
    float setting = 0;
    std::vector<Method> parts; ///< Each is also in methods(), ahead of this one.

    bool operator==(const Method &) const = default;
};

/// One for each seat of a panel.
const std::array<Method, familySize> &methods();

} // namespace jokenpo::champion
