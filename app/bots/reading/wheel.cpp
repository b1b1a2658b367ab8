#include "bots/reading/wheel.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace jokenpo {

Wheel::Wheel(Variant variant)
    : m_variant(variant)
    , m_size(static_cast<int>(cycleOf(variant).size()))
{
}

Place Wheel::placeOf(Move move) const
{
    const auto cycle = cycleOf(m_variant);
    return static_cast<Place>(std::ranges::find(cycle, move) - cycle.begin());
}

Scores Wheel::payoffsAgainst(const Scores &chances) const
{
    Scores payoffs{};
    for (Place own = 0; own < m_size; ++own) {
        for (Place other = 0; other < m_size; ++other)
            payoffs[own] += static_cast<float>(payoff(own, other)) * chances[other];
    }
    return payoffs;
}

Scores Wheel::centred(Scores scores) const
{
    const float mean = std::accumulate(scores.begin(), scores.begin() + m_size, 0.F) * chance();
    for (Place place = 0; place < m_size; ++place)
        scores[place] -= mean;
    return scores;
}

Scores Wheel::softmax(const Scores &scores, float sharpness) const
{
    // Beyond this no chance matters, and none may round to 0: a forecast is never certain.
    constexpr float widestGap = 30;
    const float top = scores[highest(scores)];
    Scores powers{};
    float sum = 0;
    for (Place place = 0; place < m_size; ++place)
        sum += powers[place] = std::exp(std::max(sharpness * (scores[place] - top), -widestGap));
    Scores chances{};
    addScaled(chances, powers, 1 / sum);
    return chances;
}

Place Wheel::highest(const Scores &scores) const
{
    return static_cast<Place>(std::max_element(scores.begin(), scores.begin() + m_size)
                              - scores.begin());
}

PerMove<double> Wheel::byMove(const Scores &scores) const
{
    PerMove<double> result;
    for (Place place = 0; place < m_size; ++place)
        result[moveAt(place)] = scores[place];
    return result;
}

} // namespace jokenpo
