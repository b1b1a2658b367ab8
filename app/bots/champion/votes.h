#pragma once

#include "bots/champion/score_matrix.h"

namespace jokenpo::champion {

/// The ways in which an expert arrives at its vote. A vote is a score for each of the opponent's
/// moves, and sums to zero.
///
/// The first two families predict the opponent directly. The three Response families predict the
/// Champion itself, as the opponent might, and vote for the opponent's response to that.
enum class ExpertFamily : std::uint8_t {
    Proportional,    ///< Each move in proportion to its score.
    Likeliest,       ///< The move with the highest score.
    CounterResponse, ///< The move that beats the Champion's likeliest move.
    BestResponse,    ///< The response with the best expected payoff.
    SafestResponse,  ///< The response least likely to lose.
    Switchers,       ///< Follows other experts by their recent scores; see SwitcherSet.
};

inline constexpr std::array<ExpertFamily, 6> allFamilies{
    ExpertFamily::Proportional, ExpertFamily::Likeliest,      ExpertFamily::CounterResponse,
    ExpertFamily::BestResponse, ExpertFamily::SafestResponse, ExpertFamily::Switchers};

template <typename Value>
using PerFamily = EnumArray<ExpertFamily, Value, allFamilies.size()>;

using Votes = PerFamily<ScoreMatrix>;

/// Identifies an expert, and how many steps up the cycle its votes are rotated.
struct ExpertId
{
    ExpertFamily family = ExpertFamily::Proportional;
    int index = 0;
    Position rotation = 0;
};

/// Computes the votes of every family except Switchers. `opponent` and `own` are the methods'
/// predictions for the opponent's next move and for the Champion's.
void castVotes(const MoveCycle &cycle, const ScoreMatrix &opponent, const ScoreMatrix &own,
               Votes &votes);

} // namespace jokenpo::champion
