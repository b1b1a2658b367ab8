#include "bots/champion/methods.h"

#include "bots/champion/history_matcher.h"

namespace jokenpo::champion {
namespace {

using enum Method::Kind;

constexpr Context any;
constexpr Context step{.from = lastMove};
constexpr Context reply{.from = lastFaced};
constexpr Context stepByResult{.from = lastMove, .results = 1};
constexpr Context stepByStep{.from = lastMove, .steps = 1};

constexpr Context moves(int depth)
{
    return {.moves = depth};
}

constexpr Context faced(int depth)
{
    return {.faced = depth};
}

constexpr Context pairs(int depth)
{
    return {.moves = depth, .faced = depth};
}

constexpr Context staggered(RoundField earlier)
{
    return {.moves = 1, .faced = 1, .delayed = earlier};
}

Method counts(const Context &context)
{
    return {Count, context, 1};
}

Method decayedPerVisit(const Context &context)
{
    return {Count, context, 0.85F};
}

Method latest(const Context &context)
{
    return {Count, context, 0};
}

Method window(float rounds)
{
    return {Window, any, rounds};
}

Method decayedPerRound(const Context &context)
{
    return {Decayed, context, 0.98F};
}

Method powerLaw(const Context &context)
{
    return {PowerLaw, context, -0.5F};
}

Method longest(const Context &context, float rounds = HistoryMatcher::capacity)
{
    return {Longest, context, rounds};
}

Method blend(Method::Kind kind, std::vector<Method> parts, float setting = 0)
{
    return {kind, any, setting, std::move(parts)};
}

} // namespace

const std::array<Method, familySize> &methods()
{
    // clang-format off
    static const auto all = std::to_array<Method>({
        counts(any), counts(step), counts(reply), counts(stepByResult), counts(stepByStep),
        counts(moves(1)), counts(moves(2)), counts(moves(3)), counts(moves(4)), counts(moves(5)),
        counts(faced(1)), counts(faced(2)), counts(faced(3)),
        counts(pairs(1)), counts(pairs(2)), counts(pairs(3)),
        counts(staggered(RoundField::Move)), counts(staggered(RoundField::Faced)),

        decayedPerVisit(any), decayedPerVisit(step), decayedPerVisit(reply), decayedPerVisit(stepByResult),
        decayedPerVisit(moves(1)), decayedPerVisit(moves(2)), decayedPerVisit(faced(1)), decayedPerVisit(pairs(1)),

        latest(any), latest(moves(1)), latest(moves(2)), latest(moves(3)),
        latest(faced(1)), latest(faced(2)), latest(faced(3)), latest(pairs(1)), latest(pairs(2)),

        window(5), window(10), window(20), window(50), {Window, pairs(1), 200}, {Window, pairs(2), 200},
        decayedPerRound(any), decayedPerRound(moves(1)), decayedPerRound(faced(1)), decayedPerRound(pairs(1)),
        powerLaw(moves(2)), {Overdue}, {Fixed},

        longest(moves(1)), longest(faced(1)), longest(pairs(1)),
        longest(moves(1), 100), longest(faced(1), 100), longest(pairs(1), 100),
        longest(moves(1), 10),
        {AllLongest, moves(1)}, {AllLongest, pairs(1)},

        blend(Fitted, {counts(any), counts(moves(1)), counts(moves(2)), counts(moves(3)),
                       counts(faced(1)), counts(faced(2)), counts(faced(3)), counts(pairs(1)), counts(pairs(2)),
                       counts(staggered(RoundField::Move)), counts(staggered(RoundField::Faced))}),
        blend(Sum, {counts(any), counts(moves(1)), counts(moves(2)), counts(moves(3))}),
        blend(Sum, {counts(pairs(1)), counts(pairs(2)), counts(pairs(3))}),
        blend(WeightedSum, {counts(pairs(1)), counts(pairs(2)), counts(pairs(3))}),
        blend(BackOff, {counts(pairs(3)), counts(pairs(2)), counts(pairs(1)), counts(any)}),
        blend(MostConfident, {decayedPerRound(pairs(1)), decayedPerRound(moves(1)), decayedPerRound(faced(1)), decayedPerRound(any)}),
        blend(Threshold, {window(20), counts(moves(3))}, 1.35F),
    });
    // clang-format on
    return all;
}

} // namespace jokenpo::champion
