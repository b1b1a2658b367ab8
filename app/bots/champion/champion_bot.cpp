#include "bots/champion/champion_bot.h"

#include <algorithm>

namespace jokenpo {
namespace {

using champion::ExpertFamily;
using champion::Method;

Topic topicOfExpert(const champion::ExpertId &id)
{
    if (id.family == ExpertFamily::Switchers)
        return Topic::Switching;
    const Method predictsLastMove{.kind = Method::Kind::Count, .parameter = 0};
    const Method &method = champion::methods()[id.index];
    if (method.kind == Method::Kind::Fixed)
        return Topic::Favourites;
    if (id.family != ExpertFamily::Proportional && id.family != ExpertFamily::Likeliest)
        return method == predictsLastMove ? Topic::Replies : Topic::PredictingBot;
    const bool matchesHistory =
        method.kind == Method::Kind::Longest || method.kind == Method::Kind::AllLongest;
    return matchesHistory || !method.parts.empty() ? Topic::HistoryMatches
                                                   : topicOf(method.context);
}

} // namespace

ChampionBot::ChampionBot(const BotSettings &settings, const champion::GatingWeights &weights)
    : ForecastingBot(settings, lossLimit)
    , m_ensemble(cycle(), weights)
    , m_pastRounds(recordLength)
    , m_habits(cycle())
{
    for (const Method &method : champion::methods()) {
        if (method.kind == Method::Kind::Count && method.parameter == 1
            && HabitLog::isSimple(method.context))
            m_habits.track(method.context);
    }
}

void ChampionBot::learn(Position own, Position opponent)
{
    PastRound &past = m_pastRounds[m_rounds++ % recordLength];
    past.votes = m_ensemble.votes();
    past.actual = opponent;
    m_ensemble.observe(own, opponent);
    m_habits.add(opponent, own);
}

Reasons ChampionBot::reasons(Move expected) const
{
    const std::vector<WeightedExpert> all = weightedExperts();
    PerTopic<Scores> contributions;
    for (const WeightedExpert &expert : all)
        addScaled(contributions[expert.topic], expert.contribution);

    Reasons result{.parts = reasonsFrom(cycle(), contributions, expected)};
    for (Reason &reason : result.parts) {
        const Position position = cycle().positionOf(reason.move);
        const auto strongest = std::ranges::max_element(all, {}, [&](const WeightedExpert &expert) {
            return expert.topic == reason.topic ? expert.contribution[position] : 0;
        });
        if (const HitCount record = recordOf(*strongest);
            beatsChance(record, cycle().uniformChance()))
            reason.record = record;
        const auto contributionOf = [&](const Context &context) {
            float contribution = 0;
            for (const WeightedExpert &expert : all)
                contribution += expert.topic == reason.topic
                                        && champion::methods()[expert.id.index].context == context
                                    ? expert.contribution[position]
                                    : 0;
            return contribution;
        };
        m_habits.describe(reason, contributionOf, strongest->contribution[position]);
    }
    return result;
}

std::vector<ChampionBot::WeightedExpert> ChampionBot::weightedExperts() const
{
    const std::vector<champion::ExpertGroup> &groups = m_ensemble.stats().groups();
    std::vector<WeightedExpert> all;
    all.reserve(groups.size() * champion::familySize);
    for (std::size_t index = 0; const champion::ExpertGroup &group : groups) {
        const champion::PerExpert weights = m_ensemble.gate().weightsIn(index++);
        for (int expert = 0; expert < champion::familySize; ++expert) {
            const champion::ExpertId id{group.family, expert, group.rotation};
            WeightedExpert &added =
                all.emplace_back(WeightedExpert{id, weights[expert], topicOfExpert(id)});
            addScaled(added.contribution,
                      cycle().rotated(m_ensemble.votes()[group.family].of(expert), group.rotation),
                      added.weight);
        }
    }
    return all;
}

/// How often the expert was right in the latest rounds. Its votes are taken with its current
/// weight, which may be negative, and rounds in which it favoured no single move are left out.
HitCount ChampionBot::recordOf(const WeightedExpert &expert) const
{
    HitCount record;
    for (const PastRound &past : m_pastRounds) {
        Scores vote{};
        addScaled(
            vote,
            cycle().rotated(past.votes[expert.id.family].of(expert.id.index), expert.id.rotation),
            expert.weight);
        const Position predicted = cycle().argmax(vote);
        if (std::count(vote.begin(), vote.begin() + cycle().size(), vote[predicted]) > 1)
            continue;
        ++record.trials;
        record.hits += predicted == past.actual ? 1 : 0;
    }
    return record;
}

} // namespace jokenpo
