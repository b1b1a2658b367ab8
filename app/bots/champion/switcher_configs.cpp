#include "bots/champion/history_matcher.h"
#include "bots/champion/methods.h"
#include "bots/champion/switcher_set.h"

namespace jokenpo::champion {
namespace {

using Kind = Method::Kind;
using RuleKind = ScoringRule::Kind;

bool isMarkov(const Method &method)
{
    const Context &context = method.context;
    return method.kind == Kind::Count && (method.parameter == 0 || method.parameter == 1)
           && context.from.ago == 0 && !context.delayed && context.moves < 5;
}

/// Whether the method predicts a fixed move, the last move or the most frequent move.
bool isSimple(const Method &method)
{
    return method.kind == Kind::Fixed || (isMarkov(method) && method.context == Context{});
}

bool matchesAllHistory(const Method &method)
{
    return method.kind == Kind::Longest && method.parameter == HistoryMatcher::capacity;
}

bool matchesOrIsSimple(const Method &method)
{
    return method.kind == Kind::Longest || isSimple(method);
}

bool countsFrequencies(const Method &method)
{
    return (isMarkov(method) && method.parameter == 1) || method.kind == Kind::Window
           || method.kind == Kind::Decayed || method.kind == Kind::AllLongest;
}

/// A set of strategies that a switching opponent might have.
struct StrategyPool
{
    bool (*includes)(const Method &);
    std::vector<ExpertFamily> families;
    bool usesRotations = true;
};

SwitcherSet::Config configOf(const StrategyPool &pool)
{
    SwitcherSet::Config config{.usesRotations = pool.usesRotations};
    for (const ExpertFamily family : pool.families) {
        for (int expert = 0; expert < familySize; ++expert) {
            if (pool.includes(methods()[expert]))
                config.strategies.push_back({family, expert});
        }
    }
    // clang-format off
    config.scoringRules = {
        {RuleKind::Decayed, 0.8F, 3}, {RuleKind::Decayed, 0.9F, 0.7F}, {RuleKind::Decayed, 0.93F, 2},
        {RuleKind::Decayed, 0.98F, 1.5F}, {RuleKind::Decayed, 1, 1}, {RuleKind::Wins, 1, 1.5F},
        {RuleKind::Window, 10, 2}, {RuleKind::Window, 30, 1.5F}, {RuleKind::Window, 50, 1.5F},
        {RuleKind::Unbeaten, 1, 2},
    };
    // clang-format on
    return config;
}

/// A set whose strategies are themselves switchers: those with indices in [first, end).
SwitcherSet::Config configOverSwitchers(int first, int end, SwitcherSet::Config config)
{
    for (int expert = first; expert < end; ++expert)
        config.strategies.push_back({ExpertFamily::Switchers, expert});
    return config;
}

std::vector<SwitcherSet::Config> allConfigs()
{
    using enum ExpertFamily;
    const std::vector<StrategyPool> pools{
        {matchesAllHistory, {CounterResponse, Likeliest}},
        {matchesOrIsSimple, {CounterResponse, Likeliest}},
        {isSimple, {CounterResponse, Likeliest}},
        {isMarkov, {CounterResponse, Likeliest}},
        {countsFrequencies, {BestResponse}, false},
    };
    const SwitcherSet::Config withinOne{
        .usesRotations = false,
        .scoringRules = {{RuleKind::Decayed, 0.95F}, {RuleKind::Decayed, 1}}};
    const SwitcherSet::Config acrossAll{.usesRotations = false,
                                        .scoringRules = {{RuleKind::Decayed, 0.8F},
                                                         {RuleKind::Decayed, 0.95F},
                                                         {RuleKind::Decayed, 0.95F, 0.4F},
                                                         {RuleKind::Decayed, 1}}};

    std::vector<SwitcherSet::Config> configs;
    int expertCount = 0;
    const auto add = [&](SwitcherSet::Config config) {
        expertCount += static_cast<int>(config.scoringRules.size());
        configs.push_back(std::move(config));
    };
    for (const StrategyPool &pool : pools) {
        const int first = expertCount;
        add(configOf(pool));
        add(configOverSwitchers(first, expertCount, withinOne));
    }
    add(configOverSwitchers(0, expertCount, acrossAll));
    return configs;
}

} // namespace

const std::vector<SwitcherSet::Config> &switcherConfigs()
{
    static const std::vector<SwitcherSet::Config> configs = allConfigs();
    return configs;
}

} // namespace jokenpo::champion
