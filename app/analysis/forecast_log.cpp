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

void ForecastLog::add(const Forecast &forecast, std::optional<Move> guess, Move actual)
{
    const HitRate before = hitRate(size());
    const int hit = guess == actual ? 1 : 0;
    m_entries.push_back({forecast,
                         guess,
                         {before.guesses + (guess ? 1 : 0), before.hits + hit},
                         hit * (hitsInARow(size()) + 1)});
}

int ForecastLog::hitsInARow(int rounds) const
{
    return rounds <= 0 ? 0 : m_entries.at(static_cast<std::size_t>(rounds) - 1).hitsInARow;
}

HitRate ForecastLog::hitRate(int rounds) const
{
    return rounds == 0 ? HitRate{} : m_entries.at(static_cast<std::size_t>(rounds) - 1).hitRate;
}

} // namespace jokenpo
