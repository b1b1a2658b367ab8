#include "bots/forecasting/move_cycle.h"

#include "bots/forecasting/portable_math.h"

#include <algorithm>
#include <numeric>

namespace jokenpo {

MoveCycle::MoveCycle(Variant variant)
    : m_variant(variant)
    , m_size(static_cast<int>(cycleOf(variant).size()))
{
}

Position MoveCycle::positionOf(Move move) const
{
    const auto cycle = cycleOf(m_variant);
    return static_cast<Position>(std::ranges::find(cycle, move) - cycle.begin());
}

Scores MoveCycle::payoffsAgainst(const Scores &chances) const
{
    Scores payoffs{};
    for (Position own = 0; own < m_size; ++own) {
        for (Position other = 0; other < m_size; ++other)
            payoffs[own] += static_cast<float>(payoff(own, other)) * chances[other];
    }
    return payoffs;
}

Scores MoveCycle::centred(Scores scores) const
{
    const float mean =
        std::accumulate(scores.begin(), scores.begin() + m_size, 0.F) * uniformChance();
    for (Position position = 0; position < m_size; ++position)
        scores[position] -= mean;
    return scores;
}

Scores MoveCycle::softmax(const Scores &scores, float sharpness) const
{
    // Limiting the gap keeps every probability above 0, so that its logarithm is finite.
    constexpr float maxGap = 30;
    const float top = scores[argmax(scores)];
    Scores powers{};
    float sum = 0;
    for (Position position = 0; position < m_size; ++position)
        sum += powers[position] =
            portable::exp(std::max(sharpness * (scores[position] - top), -maxGap));
    Scores chances{};
    addScaled(chances, powers, 1 / sum);
    return chances;
}

Position MoveCycle::argmax(const Scores &scores) const
{
    return static_cast<Position>(std::max_element(scores.begin(), scores.begin() + m_size)
                                 - scores.begin());
}

PerMove<double> MoveCycle::byMove(const Scores &scores) const
{
    PerMove<double> result;
    for (Position position = 0; position < m_size; ++position)
        result[moveAt(position)] = scores[position];
    return result;
}

} // namespace jokenpo
