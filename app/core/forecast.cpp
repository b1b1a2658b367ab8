#include "core/forecast.h"

#include <algorithm>
#include <numeric>

namespace jokenpo {

int totalOf(const MoveCounts &counts)
{
    return std::accumulate(counts.values.begin(), counts.values.end(), 0);
}

double chanceLevel(Variant variant)
{
    return 1.0 / static_cast<double>(movesOf(variant).size());
}

Forecast forecastFromCounts(Variant variant, const MoveCounts &counts)
{
    const double total = totalOf(counts);
    Forecast forecast;
    for (const Move move : movesOf(variant))
        forecast[move] = total > 0 ? counts[move] / total : chanceLevel(variant);
    return forecast;
}

double riskOf(Variant variant, const Forecast &forecast, Move own)
{
    double risk = 0;
    for (const Move theirs : movesOf(variant))
        risk += beats(variant, theirs, own) ? forecast[theirs] : 0;
    return risk;
}

std::vector<Move> likeliestMoves(Variant variant, const Forecast &forecast)
{
    const double highest = std::ranges::max(forecast.values);
    std::vector<Move> moves;
    std::ranges::copy_if(movesOf(variant), std::back_inserter(moves),
                         [&](Move move) { return forecast[move] == highest; });
    return moves;
}

std::optional<Move> guessFrom(Variant variant, const Forecast &forecast)
{
    const std::vector<Move> likeliest = likeliestMoves(variant, forecast);
    return likeliest.size() == 1 ? std::optional(likeliest.front()) : std::nullopt;
}

} // namespace jokenpo
