#include "bots/reading/reasoning.h"

#include <cmath>

namespace jokenpo {

Topic topicOf(const Context &context)
{
    if (context.results > 0)
        return Topic::Results;
    if (context.faced > 0 || context.from.cue == Cue::Faced)
        return Topic::Replies;
    return context == Context{} ? Topic::Favourites : Topic::Sequences;
}

std::vector<Reason> reasonsFrom(const Wheel &wheel, const PerTopic<Scores> &pushes)
{
    constexpr float negligible = 1e-6F;
    std::vector<Reason> reasons;
    for (std::size_t topic = 0; topic < topicCount; ++topic) {
        const Scores push = wheel.centred(pushes.values[topic]);
        const Place place = wheel.highest(push);
        if (push[place] > negligible)
            reasons.push_back({static_cast<Topic>(topic), wheel.byMove(push), wheel.moveAt(place)});
    }
    return reasons;
}

bool beatsChance(const Score &record, float chance)
{
    const auto trials = static_cast<float>(record.trials);
    return record.hits > 1
           && static_cast<float>(record.hits) > chance * trials + std::sqrt(trials) / 2;
}

} // namespace jokenpo
