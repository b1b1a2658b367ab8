#include "bots/reading/trail.h"

#include <algorithm>

namespace jokenpo {
namespace {

/// Steps and replies need a round before theirs, so the first round has none.
constexpr int roundsWithout(Cue cue)
{
    return cue == Cue::Step || cue == Cue::Reply || cue == Cue::FacedStep ? 1 : 0;
}

} // namespace

void Trail::add(Place move, Place faced)
{
    const EnumArray<Cue, int, allCues.size()> news{{
        move,
        faced,
        m_wheel.payoff(move, faced) + 1,
        m_wheel.distance(at(Cue::Move, 1), move),
        m_wheel.distance(at(Cue::Faced, 1), move),
        m_wheel.distance(at(Cue::Faced, 1), faced),
    }};
    for (const Cue cue : allCues) {
        std::shift_right(m_cues[cue].begin(), m_cues[cue].end(), 1);
        m_cues[cue].front() = static_cast<std::uint8_t>(news[cue]);
    }
    ++m_rounds;
}

int Trail::situationCount(const Context &context) const
{
    int count = 1;
    for (const Cue cue : allCues) {
        for (int ago = 1; ago <= context.depthOf(cue); ++ago)
            count *= valueCount(cue);
    }
    return count;
}

std::optional<Situation> Trail::locate(const Context &context) const
{
    if (context.from.ago > m_rounds)
        return std::nullopt;
    Situation now{.origin = context.from.ago > 0 ? at(context.from.cue, context.from.ago) : 0};
#pragma GCC unroll 6
    for (const Cue cue : allCues) {
        const int delay = context.delayed == cue ? 1 : 0;
        for (int ago = 1 + delay; ago <= context.depthOf(cue) + delay; ++ago) {
            if (ago + roundsWithout(cue) > m_rounds)
                return std::nullopt;
            now.index = now.index * valueCount(cue) + at(cue, ago);
        }
    }
    return now;
}

} // namespace jokenpo
