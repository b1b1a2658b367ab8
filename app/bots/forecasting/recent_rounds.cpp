#include "bots/forecasting/recent_rounds.h"

#include <algorithm>

namespace jokenpo {
namespace {

/// How many rounds at the start of a match lack this field. Steps and replies compare a round with
/// the previous one, so the first round has none.
constexpr int roundsWithout(RoundField field)
{
    return field == RoundField::Step || field == RoundField::Reply || field == RoundField::FacedStep
               ? 1
               : 0;
}

} // namespace

void RecentRounds::add(Position move, Position faced)
{
    const EnumArray<RoundField, int, allRoundFields.size()> latest{{
        move,
        faced,
        m_cycle.payoff(move, faced) + 1,
        m_cycle.distance(at(RoundField::Move, 1), move),
        m_cycle.distance(at(RoundField::Faced, 1), move),
        m_cycle.distance(at(RoundField::Faced, 1), faced),
    }};
    for (const RoundField field : allRoundFields) {
        std::shift_right(m_fields[field].begin(), m_fields[field].end(), 1);
        m_fields[field].front() = static_cast<std::uint8_t>(latest[field]);
    }
    ++m_rounds;
}

int RecentRounds::combinationCount(const Context &context) const
{
    int count = 1;
    for (const RoundField field : allRoundFields) {
        for (int ago = 1; ago <= context.depthOf(field); ++ago)
            count *= valueCount(field);
    }
    return count;
}

std::optional<ContextValue> RecentRounds::valueOf(const Context &context) const
{
    if (context.from.ago > m_rounds)
        return std::nullopt;
    ContextValue now{.origin = context.from.ago > 0 ? at(context.from.field, context.from.ago) : 0};
#pragma GCC unroll 6
    for (const RoundField field : allRoundFields) {
        const int delay = context.delayed == field ? 1 : 0;
        for (int ago = 1 + delay; ago <= context.depthOf(field) + delay; ++ago) {
            if (ago + roundsWithout(field) > m_rounds)
                return std::nullopt;
            now.index = now.index * valueCount(field) + at(field, ago);
        }
    }
    return now;
}

} // namespace jokenpo
