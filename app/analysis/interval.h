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

/// The half-width of a 95% interval for the sum of every observation, where each sample is drawn
/// from a population of its own (Welch and Satterthwaite). Empty unless each has two or more;
/// samples with none are left out.
std::optional<double> marginOfTotal(std::span<const Sample> samples);

} // namespace jokenpo
