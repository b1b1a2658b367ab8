#pragma once

#include "bots/champion/panel.h"

namespace jokenpo::champion {

/// The panels of experts. A vote is a score for each of the opponent's moves, summing to zero.
///
/// The direct panels predict the opponent. The mirrors predict the Champion itself, as the
/// opponent might, and vote for the answer that the opponent would then give.
enum class Bench : std::uint8_t {
    Shares,          ///< Each move in proportion to its tally.
    Likeliest,       ///< The move with the highest tally.
    MirrorCounter,   ///< The counter to the likeliest move.
    MirrorBestReply, ///< The reply that gains most.
    MirrorSafest,    ///< The reply least likely to lose.
    Switchers,       ///< Whichever of the others would lately have served the opponent best.
};

inline constexpr std::array allBenches{Bench::Shares,        Bench::Likeliest,
                                       Bench::MirrorCounter, Bench::MirrorBestReply,
                                       Bench::MirrorSafest,  Bench::Switchers};

template <typename Value>
using PerBench = EnumArray<Bench, Value, allBenches.size()>;

using Votes = PerBench<Panel>;

/// An expert, with its votes moved `turn` steps up the wheel.
struct Expert
{
    Bench bench = Bench::Shares;
    int seat = 0;
    Place turn = 0;
};

/// Fills every panel but the switchers', from the tallies of each side's moves.
void castVotes(const Wheel &wheel, const Panel &opponent, const Panel &own, Votes &votes);

} // namespace jokenpo::champion
