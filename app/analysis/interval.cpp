#include "analysis/interval.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace jokenpo {
namespace {

/// The 97.5th percentile of Student's t. Fractional degrees of freedom are rounded down, which
/// makes the interval slightly wider.
double studentT(double degrees)
{
    constexpr std::array small{12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262};
    const double whole = std::max(1.0, std::floor(degrees + 1e-9));
    if (whole <= small.size())
        return small[static_cast<std::size_t>(whole) - 1];
    // Fisher's expansion, within 0.004 from ten degrees on.
    return 1.95996 + 2.37227 / whole + 2.8225 / (whole * whole);
}

} // namespace

void Sample::add(std::int64_t value)
{
    ++count;
    sum += value;
    sumOfSquares += value * value;
}

std::optional<double> marginOfTotal(std::span<const Sample> samples)
{
    bool hasData = false;
    double variance = 0;
    double welchDenominator = 0;
    for (const Sample &sample : samples) {
        if (sample.count == 0)
            continue;
        if (sample.count == 1)
            return std::nullopt;
        hasData = true;
        const auto count = static_cast<double>(sample.count);
        const auto sum = static_cast<double>(sample.sum);
        const double squares = static_cast<double>(sample.sumOfSquares) - sum * (sum / count);
        const double share = count * std::max(0.0, squares) / (count - 1);
        variance += share;
        welchDenominator += share * share / (count - 1);
    }
    if (!hasData)
        return std::nullopt;
    if (variance == 0)
        return 0;
    return studentT(variance * variance / welchDenominator) * std::sqrt(variance);
}

std::optional<double> marginOfTotal(std::span<const Sample> samples, ValueRange range)
{
    const std::optional<double> observed = marginOfTotal(samples);
    if (!observed)
        return std::nullopt;

    double farthest = 0;
    for (const Sample &sample : samples) {
        if (sample.count == 0)
            continue;
        const double mean = static_cast<double>(sample.sum) / static_cast<double>(sample.count);
        farthest = std::max({farthest, mean - range.lowest, range.highest - mean});
    }
    // An outcome whose expected count is this, −ln 0.025, is never seen in 2.5% of runs.
    constexpr double maxUnseen = 3.689;
    return std::hypot(*observed, maxUnseen * farthest);
}

} // namespace jokenpo
