#pragma once

#include "bots/forecasting/move_cycle.h"

namespace jokenpo::champion {

// The overloads for a Row below must not hide those for Scores.
using jokenpo::addScaled;
using jokenpo::decayAndAdd;
using jokenpo::dot;

/// The number of experts in a family. A fixed size makes each step of the arithmetic one simple
/// loop, which the compiler vectorises.
inline constexpr int familySize = 64;

/// One number for each expert of a family.
struct alignas(64) Row : std::array<float, familySize>
{
    constexpr Row()
        : array{}
    {
    }
};

/// The Row whose element i is `formula(i)`.
template <typename Formula>
Row rowOf(Formula formula)
{
    Row row;
    for (int expert = 0; expert < familySize; ++expert)
        row[expert] = formula(expert);
    return row;
}

inline Row filled(float value)
{
    return rowOf([&](int) { return value; });
}

inline Row scaled(const Row &row, float factor)
{
    return rowOf([&](int expert) { return factor * row[expert]; });
}

inline Row product(const Row &one, const Row &other)
{
    return rowOf([&](int expert) { return one[expert] * other[expert]; });
}

inline void addScaled(Row &sum, const Row &row, float weight)
{
    for (int expert = 0; expert < familySize; ++expert)
        sum[expert] += weight * row[expert];
}

inline void decayAndAdd(Row &sum, float decay, const Row &values)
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

inline float sumOf(const Row &row)
{
    return sumOver(familySize, [&](int expert) { return row[expert]; });
}

inline float dot(const Row &one, const Row &other)
{
    return sumOver(familySize, [&](int expert) { return one[expert] * other[expert]; });
}

inline float larger(float one, float other)
{
    return one > other ? one : other;
}

inline float largestOf(const Row &row, float atLeast)
{
    for (const float value : row)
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

/// Applies one softmax, in place, over all the elements of several rows. `rowIn` returns the row of
/// each item.
template <typename Items, typename Pick>
void softmaxAcross(Items &items, Pick rowIn)
{
    Row tops = rowIn(items.front());
    for (auto &item : items)
        tops = rowOf([&](int expert) { return larger(tops[expert], rowIn(item)[expert]); });
    const float top = largestOf(tops, tops.front());

    Row totals;
    for (auto &item : items) {
        Row &row = rowIn(item);
        row = rowOf([&](int expert) { return fastExp(row[expert] - top); });
        addScaled(totals, row, 1);
    }
    const float scale = 1 / sumOf(totals);
    for (auto &item : items) {
        for (float &value : rowIn(item))
            value *= scale;
    }
}

} // namespace jokenpo::champion
