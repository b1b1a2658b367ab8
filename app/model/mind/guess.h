#pragma once

#include "core/explanation.h"

namespace jokenpo {

/// A row of the reaction matrix with fewer counts than this says little: when such a row showed
/// 100% to recorded people, that move came only a third of the time.
inline constexpr int minCountsToTrust = 8;

/// The one move that a bot thought likeliest, and how much it may boast if that move comes.
struct Guess
{
    enum class Confidence : std::uint8_t {
        Hunch, ///< Little above chance, or resting on too little evidence.
        Fair,
        Strong,
    };

    Move move = Move::Rock;
    Confidence confidence = Confidence::Hunch;

    /// Empty where the forecast's number is not fit to quote as odds, such as 100% from one count.
    std::optional<double> probability;

    /// Empty if several moves were equally likely.
    static std::optional<Guess> of(Variant variant, const Explanation &explanation);
};

} // namespace jokenpo
