#pragma once

#include "bots/forecasting/move_cycle.h"

namespace jokenpo::champion {

// The overloads for a PerExpert below must not hide those for Scores.
using jokenpo::addScaled;
using jokenpo::decayAndAdd;
using jokenpo::dot;

/// The number of experts in a family. A fixed size makes each step of the arithmetic one simple
/// loop, which the compiler vectorises.
inline constexpr int familySize = 64;

/// One number for each expert of a family.
struct alignas(64) PerExpert : std::array<float, familySize>
{
    constexpr PerExpert()
        : array{}
    {
    }
};

/// The PerExpert whose element i is `formula(i)`.
template <typename Formula>
PerExpert perExpert(Formula formula)
{
    PerExpert values;
    for (int expert = 0; expert < familySize; ++expert)
        values[expert] = formula(expert);
    return values;
}

inline PerExpert filled(float value)
{
    return perExpert([&](int) { return value; });
}

inline PerExpert scaled(const PerExpert &values, float factor)
{
    return perExpert([&](int expert) { return factor * values[expert]; });
}

inline PerExpert product(const PerExpert &one, const PerExpert &other)
{
    return perExpert([&](int expert) { return one[expert] * other[expert]; });
}

inline void addScaled(PerExpert &sum, const PerExpert &values, float weight)
{
    for (int expert = 0; expert < familySize; ++expert)
        sum[expert] += weight * values[expert];
}

inline void decayAndAdd(PerExpert &sum, float decay, const PerExpert &values)
{
    for (int expert = 0; expert < familySize; ++expert)
        decayAndAdd(sum[expert], decay, values[expert]);
}

/// The sum of `term(i)` for each i below `count`. It adds in one fixed order, which vectorises at
/// any width, so that every processor rounds alike.
template <typename Term>
float sumOver(int count, Term term)
{
    constexpr int laneCount = 16;
    std::array<float, laneCount> lanes{};
    int start = 0;
    for (; start + laneCount <= count; start += laneCount) {
#pragma GCC unroll 1 // Unrolled, GCC would no longer see one vector in it.
        for (int lane = 0; lane < laneCount; ++lane)
            lanes[lane] += term(start + lane);
    }
    std::array<float, 4> folded{};
    for (int lane = 0; lane < 4; ++lane)
        folded[lane] = (lanes[lane] + lanes[lane + 8]) + (lanes[lane + 4] + lanes[lane + 12]);
    float sum = (folded[0] + folded[2]) + (folded[1] + folded[3]);
    for (; start < count; ++start)
        sum += term(start);
    return sum;
}

inline float sumOf(const PerExpert &values)
{
    return sumOver(familySize, [&](int expert) { return values[expert]; });
}

inline float dot(const PerExpert &one, const PerExpert &other)
{
    return sumOver(familySize, [&](int expert) { return one[expert] * other[expert]; });
}

inline float larger(float one, float other)
{
    return one > other ? one : other;
}

inline float maxOf(const PerExpert &values, float atLeast)
{
    for (const float value : values)
        atLeast = larger(value, atLeast);
    return atLeast;
}

/// Approximates exp(x) for x <= 0 as (1 + x/256)^256. Unlike std::exp it vectorises everywhere.
inline float fastExp(float x)
{
    float power = 1 + larger(x, -25) / 256;
    for (int squaring = 0; squaring < 8; ++squaring)
        power *= power;
    return power;
}

/// Applies one softmax, in place, over the values of all the items. `valuesOf` returns those of
/// each item.
template <typename Items, typename Pick>
void softmaxAcross(Items &items, Pick valuesOf)
{
    PerExpert maxima = valuesOf(items.front());
    for (auto &item : items)
        maxima =
            perExpert([&](int expert) { return larger(maxima[expert], valuesOf(item)[expert]); });
    const float top = maxOf(maxima, maxima.front());

    PerExpert totals;
    for (auto &item : items) {
        PerExpert &values = valuesOf(item);
        values = perExpert([&](int expert) { return fastExp(values[expert] - top); });
        addScaled(totals, values, 1);
    }
    const float scale = 1 / sumOf(totals);
    for (auto &item : items) {
        for (float &value : valuesOf(item))
            value *= scale;
    }
}

} // namespace jokenpo::champion
