#pragma once

#include "core/forecast.h"

namespace jokenpo {

/// A move's index in the MoveCycle, or a number of steps around the cycle.
using Position = int;

inline constexpr int maxPositions = allMoves.size();

/// One number per position. Entries beyond the cycle's size stay 0.
using Scores = std::array<float, maxPositions>;

/// The variant's moves in a circle, ordered so that each loses to the half that follows it. "One
/// step up" then means the same from every move, so one habit or expert can cover all moves.
class MoveCycle
{
public:
    explicit MoveCycle(Variant variant);

    [[nodiscard]] Variant variant() const { return m_variant; }
    [[nodiscard]] int size() const { return m_size; }
    [[nodiscard]] float uniformChance() const { return 1 / static_cast<float>(m_size); }

    [[nodiscard]] Position positionOf(Move move) const;
    [[nodiscard]] Move moveAt(Position position) const { return cycleOf(m_variant)[position]; }

    [[nodiscard]] Position up(Position from, Position steps) const
    {
        return from + steps < m_size ? from + steps : from + steps - m_size;
    }

    /// The number of steps up that lead from `from` to `to`.
    [[nodiscard]] Position distance(Position from, Position to) const
    {
        return to >= from ? to - from : to - from + m_size;
    }

    /// 1 if `own` wins, -1 if it loses, and 0 for a tie.
    [[nodiscard]] int payoff(Position own, Position other) const
    {
        if (own == other)
            return 0;
        return 2 * distance(other, own) < m_size ? 1 : -1;
    }

    /// The expected payoff of each move against an opponent who plays with these probabilities.
    [[nodiscard]] Scores payoffsAgainst(const Scores &chances) const;

    /// The scores, each moved `steps` positions up the cycle.
    [[nodiscard]] Scores rotated(const Scores &scores, Position steps) const
    {
        Scores result{};
        for (Position position = 0; position < maxPositions; ++position)
            result[position] = position < m_size ? scores[distance(steps, position)] : 0;
        return result;
    }

    /// The scores minus their mean.
    [[nodiscard]] Scores centred(Scores scores) const;

    [[nodiscard]] Scores softmax(const Scores &scores, float sharpness = 1) const;
    [[nodiscard]] Scores uniform() const { return softmax({}); }

    /// The position with the highest score; the first one if several are equal.
    [[nodiscard]] Position argmax(const Scores &scores) const;

    [[nodiscard]] PerMove<double> byMove(const Scores &scores) const;

private:
    Variant m_variant;
    int m_size;
};

/// `sum` += `weight` × `scores`.
inline void addScaled(Scores &sum, const Scores &scores, float weight = 1)
{
    for (Position position = 0; position < maxPositions; ++position)
        sum[position] += weight * scores[position];
}

inline float dot(const Scores &one, const Scores &other)
{
    float sum = 0;
    for (Position position = 0; position < maxPositions; ++position)
        sum += one[position] * other[position];
    return sum;
}

/// A distribution with probability 1 at `position`.
inline Scores oneHot(Position position)
{
    Scores chances{};
    chances[position] = 1;
    return chances;
}

/// Forecast error: 1 for the move played, minus each move's probability. This is also the negative
/// gradient of the log loss with respect to the forecast's logits.
inline Scores forecastError(Position actual, const Scores &forecast)
{
    Scores error = oneHot(actual);
    addScaled(error, forecast, -1);
    return error;
}

/// Updates an exponentially decaying sum. The epsilon keeps it from shrinking into subnormal
/// numbers, which many processors handle slowly.
inline void decayAndAdd(float &sum, float decay, float value)
{
    constexpr float epsilon = 1e-15F;
    sum = (decay * sum + epsilon) + value;
}

} // namespace jokenpo
