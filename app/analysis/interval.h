#pragma once

#include <cstdint>
#include <optional>
#include <span>

namespace jokenpo {

/// Whole-number observations, summed exactly so that their order makes no difference.
struct Sample
{
    std::int64_t count = 0;
    std::int64_t sum = 0;
    std::int64_t sumOfSquares = 0;

    void add(std::int64_t value);
};

/// The half-width of a 95% confidence interval for the sum of all observations. Each sample may
/// have its own variance (Welch and Satterthwaite). Empty samples are ignored. The result is empty
/// if there are no others, or if one has a single observation.
///
/// It is too narrow when an outcome is rare, and 0 if all observations are equal. A match's score
/// can be like that, so scores need the overload below.
std::optional<double> marginOfTotal(std::span<const Sample> samples);

/// The least and the most that one observation can be.
struct ValueRange
{
    double lowest = 0;
    double highest = 0;
};

/// The same margin, widened for outcomes within `range` that are too rare to have shown yet.
std::optional<double> marginOfTotal(std::span<const Sample> samples, ValueRange range);

} // namespace jokenpo
