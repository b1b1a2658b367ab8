#pragma once

#include "core/forecast.h"

namespace jokenpo {

/// How many forecasts were right. Only a forecast with a single likeliest move counts as a guess.
struct HitRate
{
    int guesses = 0;
    int hits = 0;
};

/// The forecasts of one match and how they turned out. No call gets slower as the match grows.
class ForecastLog
{
public:
    ForecastLog() = default;
    explicit ForecastLog(Variant variant);

    void add(const Forecast &forecast, Move actual);

    [[nodiscard]] int size() const { return static_cast<int>(m_entries.size()); }

    /// Of the first `rounds` rounds.
    [[nodiscard]] HitRate hitRate(int rounds) const;

    /// The mean forecast of the rounds in [first, last), counted from 0. The range must not be
    /// empty.
    [[nodiscard]] Forecast mean(int first, int last) const;

private:
    struct Entry
    {
        Forecast forecast;
        Forecast runningSum; ///< Includes this round.
        HitRate hitRate;     ///< Includes this round.
    };

    Variant m_variant = Variant::Classic;
    std::vector<Entry> m_entries;
};

} // namespace jokenpo
