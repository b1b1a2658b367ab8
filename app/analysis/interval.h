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
std::optional<double> marginOfTotal(std::span<const Sample> samples);

} // namespace jokenpo
