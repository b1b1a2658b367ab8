#include "analysis/forecast_log.h"

#include <algorithm>
#include <cmath>

namespace jokenpo {

HitsByChance HitsByChance::of(Variant variant, int guesses)
{
    // The normal approximation of a binomial count, with the continuity correction.
    const double chance = chanceLevel(variant);
    const double mean = chance * guesses;
    const double margin = 1.96 * std::sqrt(mean * (1 - chance)) + 0.5;
    return {std::max(0.0, mean - margin), mean, std::min<double>(guesses, mean + margin)};
}

ForecastLog::ForecastLog(Variant variant)
    : m_variant(variant)
{
}

void ForecastLog::add(const Forecast &forecast, Move actual)
{
    HitRate rate = hitRate(size());
    if (const auto likeliest = likeliestMoves(m_variant, forecast); likeliest.size() == 1) {
        ++rate.guesses;
        rate.hits += likeliest.front() == actual ? 1 : 0;
    }
    m_entries.push_back({forecast, rate});
}

bool ForecastLog::wasGuessed(int index) const
{
    return hitRate(index + 1).hits > hitRate(index).hits;
}

HitRate ForecastLog::hitRate(int rounds) const
{
    return rounds == 0 ? HitRate{} : m_entries.at(static_cast<std::size_t>(rounds) - 1).hitRate;
}

} // namespace jokenpo
