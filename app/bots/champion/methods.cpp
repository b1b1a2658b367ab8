#include "bots/champion/methods.h"

#include "bots/champion/history_matcher.h"
#include "bots/forecasting/portable_math.h"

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

constexpr Context delayedPair(RoundField earlier)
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

/// A method that counts the last `rounds` rounds, each weighted by `weightOf(parameter, its age)`.
Method weightedByAge(Method method, int rounds, float (*weightOf)(float parameter, float age))
{
    for (int age = 1; age <= rounds; ++age)
        method.roundWeights.push_back(weightOf(method.parameter, static_cast<float>(age)));
    return method;
}

Method window(int rounds, const Context &context = any)
{
    return weightedByAge({Window, context, static_cast<float>(rounds)}, rounds,
                         [](float, float) { return 1.F; });
}

Method decayedPerRound(const Context &context)
{
    constexpr int rounds = 256;
    return weightedByAge({Decayed, context, 0.98F}, rounds, portable::pow);
}

Method powerLaw(const Context &context)
{
    return weightedByAge({PowerLaw, context, -0.5F}, HistoryMatcher::capacity,
                         [](float exponent, float age) { return portable::pow(age, exponent); });
}

Method longest(const Context &context, float rounds = HistoryMatcher::capacity)
{
    return {Longest, context, rounds};
}

Method blend(Method::Kind kind, std::vector<Method> parts, float parameter = 0)
{
    return {kind, any, parameter, std::move(parts)};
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
        counts(delayedPair(RoundField::Move)), counts(delayedPair(RoundField::Faced)),

        decayedPerVisit(any), decayedPerVisit(step), decayedPerVisit(reply), decayedPerVisit(stepByResult),
        decayedPerVisit(moves(1)), decayedPerVisit(moves(2)), decayedPerVisit(faced(1)), decayedPerVisit(pairs(1)),

        latest(any), latest(moves(1)), latest(moves(2)), latest(moves(3)),
        latest(faced(1)), latest(faced(2)), latest(faced(3)), latest(pairs(1)), latest(pairs(2)),

        window(5), window(10), window(20), window(50), window(200, pairs(1)), window(200, pairs(2)),
        decayedPerRound(any), decayedPerRound(moves(1)), decayedPerRound(faced(1)), decayedPerRound(pairs(1)),
        powerLaw(moves(2)), {Overdue}, {Fixed},

        longest(moves(1)), longest(faced(1)), longest(pairs(1)),
        longest(moves(1), 100), longest(faced(1), 100), longest(pairs(1), 100),
        longest(moves(1), 10),
        {AllLongest, moves(1)}, {AllLongest, pairs(1)},

        blend(Fitted, {counts(any), counts(moves(1)), counts(moves(2)), counts(moves(3)),
                       counts(faced(1)), counts(faced(2)), counts(faced(3)), counts(pairs(1)), counts(pairs(2)),
                       counts(delayedPair(RoundField::Move)), counts(delayedPair(RoundField::Faced))}),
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
