#include "bots/mind_reader/feature_tracker.h"

namespace jokenpo::mind_reader {
namespace {

using enum FeatureSource::Kind;

constexpr MeanSettings shortTerm{0.6F, 1};
constexpr MeanSettings middleTerm{0.9F, 3};
constexpr MeanSettings longTerm{0.99F, 12};
constexpr MeanSettings botAndReward{0.85F, 2};

std::vector<FeatureSource> allSources()
{
    std::vector<FeatureSource> sources{{Population, "crowd"}};
    const auto add = [&](FeatureSource::Kind kind, const std::string &prefix, const auto &contexts,
                         MeanSettings settings) {
        for (const NamedContext &named : contexts)
            sources.push_back({kind, prefix + ", " + named.name, named.context, settings});
    };
    add(Habit, "short habit", habitContexts, shortTerm);
    add(Habit, "middle habit", habitContexts, middleTerm);
    add(Habit, "long habit", habitContexts, longTerm);
    add(BotHabit, "reading", botHabitContexts, botAndReward);
    add(CounterToBot, "counter", botHabitContexts, botAndReward);
    add(Reward, "reward", rewardContexts, botAndReward);
    add(Regret, "regret", rewardContexts, botAndReward);
    return sources;
}

bool watchesBot(const FeatureSource &source)
{
    return source.kind == BotHabit || source.kind == CounterToBot;
}

} // namespace

const std::vector<FeatureSource> &featureSources()
{
    static const std::vector<FeatureSource> sources = allSources();
    return sources;
}

FeatureTracker::FeatureTracker(const MoveCycle &cycle)
    : m_player(cycle)
    , m_bot(cycle)
{
    m_tables.reserve(featureSources().size());
    for (const FeatureSource &source : featureSources())
        m_tables.emplace_back(source.context, source.settings, m_player);
}

void FeatureTracker::observe(Position move, Position faced, const Scores &population)
{
    const MoveCycle &cycle = m_player.cycle();
    EnumArray<FeatureSource::Kind, Scores, 6> observations;
    observations[Habit] = forecastError(move, population);
    observations[BotHabit] = observations[CounterToBot] = cycle.centred(oneHot(faced));
    addScaled(observations[Reward], cycle.centred(oneHot(move)),
              static_cast<float>(cycle.payoff(move, faced)));
    observations[Regret] = cycle.payoffsAgainst(oneHot(faced));

    m_player.add(move, faced);
    m_bot.add(/*move=*/faced, /*faced=*/move); // NOLINT(readability-suspicious-call-argument)
    for (std::size_t index = 0; const FeatureSource &source : featureSources())
        m_tables[index++].add(observations[source.kind], watchesBot(source) ? m_bot : m_player);
}

void FeatureTracker::startMatch()
{
    m_player.clear();
    m_bot.clear();
    for (std::size_t index = 0; const FeatureSource &source : featureSources())
        m_tables[index++].startMatch(watchesBot(source) ? m_bot : m_player);
}

void FeatureTracker::computeFeatures(const Scores &population, std::vector<Scores> &features) const
{
    features.clear();
    for (const FeatureSource &source : featureSources()) {
        const Scores mean =
            source.kind == Population ? population : m_tables[features.size()].mean();
        features.push_back(source.kind == CounterToBot ? m_player.cycle().payoffsAgainst(mean)
                                                       : mean);
    }
}

} // namespace jokenpo::mind_reader
