#pragma once

#include "bots/champion/score_matrix.h"

namespace jokenpo::champion {

/// The panels of experts. A vote is a score for each of the opponent's moves, summing to zero.
///
/// The direct panels predict the opponent. The mirrors predict the Champion itself, as the
/// opponent might, and vote for the answer that the opponent would then give.
enum class ExpertFamily : std::uint8_t {
    Proportional,    ///< Each move in proportion to its tally.
    Likeliest,       ///< The move with the highest tally.
    CounterResponse, ///< The counter to the likeliest move.
    BestResponse,    ///< The reply that gains most.
    SafestResponse,  ///< The reply least likely to lose.
    Switchers,       ///< Whichever of the others would lately have served the opponent best.
};

inline constexpr std::array allFamilies{ExpertFamily::Proportional,    ExpertFamily::Likeliest,
                                        ExpertFamily::CounterResponse, ExpertFamily::BestResponse,
                                        ExpertFamily::SafestResponse,  ExpertFamily::Switchers};

template <typename Value>
using PerFamily = EnumArray<ExpertFamily, Value, allFamilies.size()>;

using Votes = PerFamily<ScoreMatrix>;

/// An expert, with its votes moved `turn` steps up the wheel.
struct ExpertId
{
    ExpertFamily family = ExpertFamily::Proportional;
    int index = 0;
    Position rotation = 0;
};

/// Fills every panel but the switchers', from the tallies of each side's moves.
void castVotes(const MoveCycle &cycle, const ScoreMatrix &opponent, const ScoreMatrix &own,
               Votes &votes);

} // namespace jokenpo::champion
