#include "bots/champion/methods.h"

#include "bots/champion/precedents.h"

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

constexpr Context staggered(Cue earlier)
{
    return {.moves = 1, .faced = 1, .delayed = earlier};
}

Method lasting(const Context &context)
{
    return {Count, context, 1};
}

Method fading(const Context &context)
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

Method faded(const Context &context)
{
    return {Faded, context, 0.98F};
}

Method powerLaw(const Context &context)
{
    return {PowerLaw, context, -0.5F};
}

Method longest(const Context &context, float rounds = Precedents::reach)
{
    return {Longest, context, rounds};
}

Method blend(Method::Kind kind, std::vector<Method> parts, float setting = 0)
{
    return {kind, any, setting, std::move(parts)};
}

} // namespace

const std::array<Method, panelSize> &methods()
{
    // clang-format off
    static const auto all = std::to_array<Method>({
        lasting(any), lasting(step), lasting(reply), lasting(stepByResult), lasting(stepByStep),
        lasting(moves(1)), lasting(moves(2)), lasting(moves(3)), lasting(moves(4)), lasting(moves(5)),
        lasting(faced(1)), lasting(faced(2)), lasting(faced(3)),
        lasting(pairs(1)), lasting(pairs(2)), lasting(pairs(3)),
        lasting(staggered(Cue::Move)), lasting(staggered(Cue::Faced)),

        fading(any), fading(step), fading(reply), fading(stepByResult),
        fading(moves(1)), fading(moves(2)), fading(faced(1)), fading(pairs(1)),

        latest(any), latest(moves(1)), latest(moves(2)), latest(moves(3)),
        latest(faced(1)), latest(faced(2)), latest(faced(3)), latest(pairs(1)), latest(pairs(2)),

        window(5), window(10), window(20), window(50), {Window, pairs(1), 200}, {Window, pairs(2), 200},
        faded(any), faded(moves(1)), faded(faced(1)), faded(pairs(1)),
        powerLaw(moves(2)), {Overdue}, {Fixed},

        longest(moves(1)), longest(faced(1)), longest(pairs(1)),
        longest(moves(1), 100), longest(faced(1), 100), longest(pairs(1), 100),
        longest(moves(1), 10),
        {AllLongest, moves(1)}, {AllLongest, pairs(1)},

        blend(Fitted, {lasting(any), lasting(moves(1)), lasting(moves(2)), lasting(moves(3)),
                       lasting(faced(1)), lasting(faced(2)), lasting(faced(3)), lasting(pairs(1)), lasting(pairs(2)),
                       lasting(staggered(Cue::Move)), lasting(staggered(Cue::Faced))}),
        blend(Sum, {lasting(any), lasting(moves(1)), lasting(moves(2)), lasting(moves(3))}),
        blend(Sum, {lasting(pairs(1)), lasting(pairs(2)), lasting(pairs(3))}),
        blend(WeightedSum, {lasting(pairs(1)), lasting(pairs(2)), lasting(pairs(3))}),
        blend(BackOff, {lasting(pairs(3)), lasting(pairs(2)), lasting(pairs(1)), lasting(any)}),
        blend(Surest, {faded(pairs(1)), faded(moves(1)), faded(faced(1)), faded(any)}),
        blend(Threshold, {window(20), lasting(moves(3))}, 1.35F),
    });
    // clang-format on
    return all;
}

} // namespace jokenpo::champion
