#pragma once

#include "bots/reading/wheel.h"

/// Compiles a function, and all that it calls, for each generation of x86-64 vector instructions,
/// to be chosen when the program starts. Elsewhere the baseline instructions serve.
#if defined(JOKENPO_HAS_TARGET_CLONES) && !defined(__clang__)
#define JOKENPO_VECTORISED                                                                         \
    [[gnu::flatten, gnu::target_clones("arch=x86-64-v4", "arch=x86-64-v3", "default")]]
#else
#define JOKENPO_VECTORISED
#endif

namespace jokenpo::champion {

// The overloads for a Row below must not hide those for Scores.
using jokenpo::addScaled;
using jokenpo::dot;
using jokenpo::fade;

/// Experts sit in panels of this many, so that each step of the arithmetic is one plain loop over
/// a panel, which the compiler turns into vector instructions.
inline constexpr int panelSize = 64;

/// A number for each expert of a panel.
struct alignas(64) Row : std::array<float, panelSize>
{
    constexpr Row()
        : array{}
    {
    }
};

/// The Row whose element `seat` is `formula(seat)`.
template <typename Formula>
Row rowOf(Formula formula)
{
    Row row;
    for (int seat = 0; seat < panelSize; ++seat)
        row[seat] = formula(seat);
    return row;
}

inline Row filled(float value)
{
    return rowOf([&](int) { return value; });
}

inline Row scaled(const Row &row, float factor)
{
    return rowOf([&](int seat) { return factor * row[seat]; });
}

inline Row product(const Row &one, const Row &other)
{
    return rowOf([&](int seat) { return one[seat] * other[seat]; });
}

inline void addScaled(Row &sum, const Row &row, float weight)
{
    for (int seat = 0; seat < panelSize; ++seat)
        sum[seat] += weight * row[seat];
}

inline void fade(Row &sum, float decay, const Row &news)
{
    for (int seat = 0; seat < panelSize; ++seat)
        fade(sum[seat], decay, news[seat]);
}

inline float sumOf(const Row &row)
{
    float sum = 0;
    for (const float value : row)
        sum += value;
    return sum;
}

inline float dot(const Row &one, const Row &other)
{
    float sum = 0;
    for (int seat = 0; seat < panelSize; ++seat)
        sum += one[seat] * other[seat];
    return sum;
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

/// Close to exp(x) for x up to 0, as (1 + x/256)^256. Unlike std::exp it vectorises everywhere.
inline float quickExp(float x)
{
    float power = 1 + larger(x, -25) / 256;
    for (int squaring = 0; squaring < 8; ++squaring)
        power *= power;
    return power;
}

/// Replaces the rows that `rowIn` picks from the items by one softmax over them all.
template <typename Items, typename Pick>
void softmaxAcross(Items &items, Pick rowIn)
{
    Row tops = rowIn(items.front());
    for (auto &item : items)
        tops = rowOf([&](int seat) { return larger(tops[seat], rowIn(item)[seat]); });
    const float top = largestOf(tops, tops.front());

    Row totals;
    for (auto &item : items) {
        Row &row = rowIn(item);
        row = rowOf([&](int seat) { return quickExp(row[seat] - top); });
        addScaled(totals, row, 1);
    }
    const float scale = 1 / sumOf(totals);
    for (auto &item : items) {
        for (float &value : rowIn(item))
            value *= scale;
    }
}

} // namespace jokenpo::champion
