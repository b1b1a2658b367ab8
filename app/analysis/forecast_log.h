#pragma once

#include "core/forecast.h"

namespace jokenpo {

/// How many forecasts were right. Only a forecast with a single likeliest move counts as a guess.
struct HitRate
{
    int guesses = 0;
    int hits = 0;
};

/// How many of a number of random guesses are right: the mean, and a 95% interval.
struct HitsByChance
{
    double lowest = 0;
    double mean = 0;
    double highest = 0;

    static HitsByChance of(Variant variant, int guesses);
};

/// The forecasts of one match and how they turned out. No call gets slower as the match grows.
class ForecastLog
{
public:
    ForecastLog() = default;
    explicit ForecastLog(Variant variant);

    void add(const Forecast &forecast, Move actual);

    [[nodiscard]] int size() const { return static_cast<int>(m_entries.size()); }

    /// The forecast for the round with this index, counted from 0.
    [[nodiscard]] const Forecast &forecast(int index) const { return m_entries.at(index).forecast; }

    /// Whether one move was likeliest in that round, and was played.
    [[nodiscard]] bool wasGuessed(int index) const;

    /// The guesses and hits in the first `rounds` rounds.
    [[nodiscard]] HitRate hitRate(int rounds) const;

private:
    struct Entry
    {
        Forecast forecast;
        HitRate hitRate; ///< Includes this round.
    };

    Variant m_variant = Variant::Classic;
    std::vector<Entry> m_entries;
};

} // namespace jokenpo
