#pragma once

#include "bots/champion/row.h"

namespace jokenpo::champion {

/// Each expert's Scores, stored place by place.
struct Panel
{
    std::array<Row, maxPlaces> places;

    [[nodiscard]] Scores of(int seat) const
    {
        Scores scores;
        for (Place place = 0; place < maxPlaces; ++place)
            scores[place] = places[place][seat];
        return scores;
    }

    void set(int seat, const Scores &scores)
    {
        for (Place place = 0; place < maxPlaces; ++place)
            places[place][seat] = scores[place];
    }

    /// Each expert's score for `place`, once its scores are moved `turn` steps up.
    [[nodiscard]] const Row &at(const Wheel &wheel, Place turn, Place place) const
    {
        return places[wheel.distance(turn, place)];
    }

    /// Each expert's turned scores, weighted by place and summed.
    [[nodiscard]] Row weighedBy(const Wheel &wheel, Place turn, const Scores &weights) const
    {
        Row sum;
        for (Place place = 0; place < wheel.size(); ++place)
            addScaled(sum, at(wheel, turn, place), weights[place]);
        return sum;
    }

    /// Adds the experts' turned scores, weighted by expert.
    void addPooled(Scores &sum, const Wheel &wheel, Place turn, const Row &weights) const
    {
        for (Place place = 0; place < wheel.size(); ++place)
            sum[place] += dot(at(wheel, turn, place), weights);
    }

    /// Each expert's highest score, or 0 if that is more.
    [[nodiscard]] Row peaks(const Wheel &wheel) const
    {
        Row top;
        for (Place place = 0; place < wheel.size(); ++place)
            top = rowOf([&](int seat) { return larger(top[seat], places[place][seat]); });
        return top;
    }
};

} // namespace jokenpo::champion
