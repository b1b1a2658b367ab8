#include "bots/forecasting/reasoning.h"

#include <algorithm>
#include <cmath>

namespace jokenpo {

Topic topicOf(const Context &context)
{
    if (context.results > 0)
        return Topic::Results;
    if (context.faced > 0 || context.from.field == RoundField::Faced)
        return Topic::Replies;
    return context == Context{} ? Topic::Favourites : Topic::Sequences;
}

std::vector<Reason> reasonsFrom(const MoveCycle &cycle, const PerTopic<Scores> &contributions,
                                Move expected)
{
    constexpr float negligible = 1e-6F;
    std::vector<Reason> reasons;
    for (std::size_t topic = 0; topic < topicCount; ++topic) {
        const Scores contribution = cycle.centred(contributions.values[topic]);
        const Position position = contribution[cycle.positionOf(expected)] > negligible
                                      ? cycle.positionOf(expected)
                                      : cycle.argmax(contribution);
        if (contribution[position] > negligible)
            reasons.push_back(
                {static_cast<Topic>(topic), cycle.byMove(contribution), cycle.moveAt(position)});
    }
    std::ranges::stable_sort(reasons, std::greater{},
                             [&](const Reason &reason) { return reason.contribution[expected]; });
    return reasons;
}

bool beatsChance(const HitCount &record, float chance)
{
    const auto trials = static_cast<float>(record.trials);
    return record.hits > 1
           && static_cast<float>(record.hits) > chance * trials + std::sqrt(trials) / 2;
}

} // namespace jokenpo
