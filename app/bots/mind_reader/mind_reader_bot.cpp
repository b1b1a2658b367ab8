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
        return Topic::PredictingBot;
    case FeatureSource::Kind::Reward:
    case FeatureSource::Kind::Regret:
        return Topic::Rewards;
    case FeatureSource::Kind::Habit:
        break;
    }
    return topicOf(source.context);
}

} // namespace

MindReaderBot::MindReaderBot(const BotSettings &settings, const mind_reader::Weights &weights)
    : ForecastingBot(settings, lossLimit)
    , m_forecaster(cycle(), weights)
    , m_habits(cycle())
{
    for (const mind_reader::NamedContext &named : mind_reader::habitContexts)
        m_habits.track(named.context);
    for (const RecordedGame &match : settings.memory) {
        for (const PerSeat<Move> &round : match.rounds)
            learn(cycle().positionOf(round[Seat::Two]), cycle().positionOf(round[Seat::One]));
        m_forecaster.startMatch();
        m_habits.startMatch();
    }
}

void MindReaderBot::learn(Position own, Position opponent)
{
    m_forecaster.observe(opponent, own);
    m_habits.add(opponent, own);
}

Reasons MindReaderBot::reasons(Move expected) const
{
    PerTopic<Scores> contributions;
    for (std::size_t feature = 0; const FeatureSource &source : featureSources())
        addScaled(contributions[topicOfFeature(source)], m_forecaster.contributionOf(feature++));

    Reasons result{.parts = reasonsFrom(cycle(), contributions, expected),
                   .randomProbability = m_forecaster.randomProbability()};
    for (Reason &reason : result.parts) {
        m_habits.describe(reason, [&](const Context &context) {
            return contributionOf(context)[cycle().positionOf(reason.move)];
        });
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
