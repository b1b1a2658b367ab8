#include "bots/mind_reader/mind_reader_bot.h"

namespace jokenpo {
namespace {

using mind_reader::FeatureSource;
using mind_reader::featureSources;

Topic topicOfFeature(const FeatureSource &source)
{
    switch (source.kind) {
    case FeatureSource::Kind::Population:
        return Topic::Population;
    case FeatureSource::Kind::BotHabit:
    case FeatureSource::Kind::CounterToBot:
        return Topic::Reading;
    case FeatureSource::Kind::Reward:
    case FeatureSource::Kind::Regret:
        return Topic::Rewards;
    case FeatureSource::Kind::Habit:
        break;
    }
    return topicOf(source.context);
}

} // namespace

MindReaderBot::MindReaderBot(const BotSettings &settings)
    : MindReaderBot(settings, mind_reader::Weights::builtIn())
{
}

MindReaderBot::MindReaderBot(const BotSettings &settings, const mind_reader::Weights &weights)
    : ForecastingBot(settings, lossLimit)
    , m_forecaster(cycle(), weights)
    , m_claims(cycle())
{
    for (const mind_reader::NamedContext &named : mind_reader::habitContexts)
        m_logs.emplace_back(named.context, m_forecaster.recent());
    for (const RecordedGame &match : settings.memory)
        recall(match);
}

void MindReaderBot::recall(const RecordedGame &match)
{
    for (const PerSeat<Move> &round : match.rounds)
        learn(cycle().positionOf(round[Seat::Two]), cycle().positionOf(round[Seat::One]));
    m_forecaster.startMatch();
    for (HabitLog &log : m_logs)
        log.startMatch(m_forecaster.recent());
}

void MindReaderBot::learn(Position own, Position opponent)
{
    m_forecaster.observe(opponent, own);
    m_claims.add(opponent, own);
    for (HabitLog &log : m_logs)
        log.update(m_forecaster.recent());
}

Reasons MindReaderBot::reasons(Move expected) const
{
    PerTopic<Scores> contributions;
    for (std::size_t feature = 0; const FeatureSource &source : featureSources())
        addScaled(contributions[topicOfFeature(source)], m_forecaster.contributionOf(feature++));

    Reasons result{.parts = reasonsFrom(cycle(), contributions, expected),
                   .dice = m_forecaster.randomProbability()};
    for (Reason &reason : result.parts) {
        attachHabit(reason, m_logs, m_forecaster.recent(), [&](const Context &context) {
            return contributionOf(context)[cycle().positionOf(reason.move)];
        });
        m_claims.check(reason);
    }
    return result;
}

Scores MindReaderBot::contributionOf(const Context &context) const
{
    Scores contribution{};
    for (std::size_t feature = 0; const FeatureSource &source : featureSources()) {
        if (source.kind == FeatureSource::Kind::Habit && source.context == context)
            addScaled(contribution, m_forecaster.contributionOf(feature));
        ++feature;
    }
    return contribution;
}

} // namespace jokenpo
