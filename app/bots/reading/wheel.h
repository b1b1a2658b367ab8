#pragma once

#include "core/forecast.h"

namespace jokenpo {

/// A move's position on the Wheel, or a number of steps around it.
using Place = int;

inline constexpr int maxPlaces = allMoves.size();

/// A number for each place. Those beyond the wheel's size stay 0.
using Scores = std::array<float, maxPlaces>;

/// The variant's moves in a circle, each beaten by the half that follows it. On it "one step up"
/// means the same from every move, so one habit or expert covers them all.
class Wheel
{
public:
    explicit Wheel(Variant variant);

    [[nodiscard]] Variant variant() const { return m_variant; }
    [[nodiscard]] int size() const { return m_size; }
    [[nodiscard]] float chance() const { return 1 / static_cast<float>(m_size); }

    [[nodiscard]] Place placeOf(Move move) const;
    [[nodiscard]] Move moveAt(Place place) const { return cycleOf(m_variant)[place]; }

    [[nodiscard]] Place up(Place from, Place steps) const
    {
        return from + steps < m_size ? from + steps : from + steps - m_size;
    }

    /// The steps up that lead from `from` to `to`.
    [[nodiscard]] Place distance(Place from, Place to) const
    {
        return to >= from ? to - from : to - from + m_size;
    }

    /// 1 if `own` wins, -1 if it loses, and 0 for a tie.
    [[nodiscard]] int payoff(Place own, Place other) const
    {
        if (own == other)
            return 0;
        return 2 * distance(other, own) < m_size ? 1 : -1;
    }

    /// What each place gains on average against these chances.
    [[nodiscard]] Scores payoffsAgainst(const Scores &chances) const;

    /// The scores, each moved `steps` up.
    [[nodiscard]] Scores turned(const Scores &scores, Place steps) const
    {
        Scores result{};
        for (Place place = 0; place < maxPlaces; ++place)
            result[place] = place < m_size ? scores[distance(steps, place)] : 0;
        return result;
    }

    /// The scores less their mean.
    [[nodiscard]] Scores centred(Scores scores) const;

    [[nodiscard]] Scores softmax(const Scores &scores, float sharpness = 1) const;
    [[nodiscard]] Scores uniform() const { return softmax({}); }

    /// The first of the places that score highest.
    [[nodiscard]] Place highest(const Scores &scores) const;

    [[nodiscard]] PerMove<double> byMove(const Scores &scores) const;

private:
    Variant m_variant;
    int m_size;
};

/// `sum` += `weight` × `scores`.
inline void addScaled(Scores &sum, const Scores &scores, float weight = 1)
{
    for (Place place = 0; place < maxPlaces; ++place)
        sum[place] += weight * scores[place];
}

inline float dot(const Scores &one, const Scores &other)
{
    float sum = 0;
    for (Place place = 0; place < maxPlaces; ++place)
        sum += one[place] * other[place];
    return sum;
}

/// The chances of a move that is sure to be `place`.
inline Scores certain(Place place)
{
    Scores chances{};
    chances[place] = 1;
    return chances;
}

/// What came less what was forecast. It is also minus the gradient of the log loss in the scores
/// whose softmax the forecast is.
inline Scores surpriseAt(Place came, const Scores &forecast)
{
    Scores surprise = certain(came);
    addScaled(surprise, forecast, -1);
    return surprise;
}

/// Lets a sum fade and adds news to it. The speck keeps it from dwindling into subnormal numbers,
/// which many processors handle slowly.
inline void fade(float &sum, float decay, float news)
{
    constexpr float speck = 1e-15F;
    sum = (decay * sum + speck) + news;
}

} // namespace jokenpo
