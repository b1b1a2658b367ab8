#pragma once

#include "core/variant.h"

#include <optional>
#include <vector>

namespace jokenpo {

/// The probability of each move. They sum to 1, and moves outside the variant have 0.
using Forecast = PerMove<double>;

using MoveCounts = PerMove<int>;

int totalOf(const MoveCounts &counts);

/// The probability of each move under uniformly random play.
double chanceLevel(Variant variant);

/// Each count divided by their sum; uniform when there are none.
Forecast forecastFromCounts(Variant variant, const MoveCounts &counts);

/// The chance that `own` loses to a move drawn from the forecast.
double riskOf(Variant variant, const Forecast &forecast, Move own);

/// The moves that share the highest probability, in the variant's order.
std::vector<Move> likeliestMoves(Variant variant, const Forecast &forecast);

/// The likeliest move. Empty if several are equally likely.
std::optional<Move> guessFrom(Variant variant, const Forecast &forecast);

} // namespace jokenpo
