#pragma once

#include "core/forecast.h"

#include <optional>

namespace jokenpo {

/// How many guesses were right. A round may have a forecast but no guess.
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
    void add(const Forecast &forecast, std::optional<Move> guess, Move actual);

    [[nodiscard]] int size() const { return static_cast<int>(m_entries.size()); }

    /// The forecast for the round with this index, counted from 0.
    [[nodiscard]] const Forecast &forecast(int index) const { return m_entries.at(index).forecast; }

    [[nodiscard]] std::optional<Move> guess(int index) const { return m_entries.at(index).guess; }
    [[nodiscard]] bool wasGuessed(int index) const { return hitsInARow(index + 1) > 0; }
    /// The unbroken run of right guesses with which the first `rounds` rounds end.
    [[nodiscard]] int hitsInARow(int rounds) const;

    /// The guesses and hits in the first `rounds` rounds.
    [[nodiscard]] HitRate hitRate(int rounds) const;

private:
    struct Entry
    {
        Forecast forecast;
        std::optional<Move> guess;
        // These include this round.
        HitRate hitRate;
        int hitsInARow = 0;
    };

    std::vector<Entry> m_entries;
};

} // namespace jokenpo
