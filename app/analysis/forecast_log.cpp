#include "analysis/forecast_log.h"

namespace jokenpo {

ForecastLog::ForecastLog(Variant variant)
    : m_variant(variant)
{
}

void ForecastLog::add(const Forecast &forecast, Move actual)
{
    Forecast sum = m_entries.empty() ? Forecast{} : m_entries.back().runningSum;
    for (const Move move : movesOf(m_variant))
        sum[move] += forecast[move];
    HitRate rate = hitRate(size());

    if (const auto likeliest = likeliestMoves(m_variant, forecast); likeliest.size() == 1) {
        ++rate.guesses;
        rate.hits += likeliest.front() == actual ? 1 : 0;
    }
    m_entries.push_back({forecast, sum, rate});
}

HitRate ForecastLog::hitRate(int rounds) const
{
    return rounds == 0 ? HitRate{} : m_entries.at(static_cast<std::size_t>(rounds) - 1).hitRate;
}

Forecast ForecastLog::mean(int first, int last) const
{
    const Entry &from = m_entries.at(static_cast<std::size_t>(first));
    const Entry &to = m_entries.at(static_cast<std::size_t>(last) - 1);
    Forecast mean;
    for (const Move move : movesOf(m_variant)) {
        // Adding in this order returns a single round's forecast exactly, with no rounding error.
        const double later = to.runningSum[move] - from.runningSum[move];
        mean[move] = (later + from.forecast[move]) / (last - first);
    }
    return mean;
}

} // namespace jokenpo
