#include "bots/mind_reader/clues.h"

namespace jokenpo::mind_reader {
namespace {

using enum ClueSource::Kind;

constexpr Memory shortMemory{0.6F, 1};
constexpr Memory middleMemory{0.9F, 3};
constexpr Memory longMemory{0.99F, 12};
constexpr Memory readingMemory{0.85F, 2};

std::vector<ClueSource> allSources()
{
    std::vector<ClueSource> sources{{Crowd, "crowd"}};
    const auto add = [&](ClueSource::Kind kind, const std::string &prefix, const auto &contexts,
                         Memory memory) {
        for (const NamedContext &named : contexts)
            sources.push_back({kind, prefix + ", " + named.name, named.context, memory});
    };
    add(Habit, "short habit", habitContexts, shortMemory);
    add(Habit, "middle habit", habitContexts, middleMemory);
    add(Habit, "long habit", habitContexts, longMemory);
    add(Reading, "reading", readingContexts, readingMemory);
    add(Counter, "counter", readingContexts, readingMemory);
    add(Reward, "reward", rewardContexts, readingMemory);
    add(Regret, "regret", rewardContexts, readingMemory);
    return sources;
}

bool watchesBot(const ClueSource &source)
{
    return source.kind == Reading || source.kind == Counter;
}

} // namespace

const std::vector<ClueSource> &clueSources()
{
    static const std::vector<ClueSource> sources = allSources();
    return sources;
}

Clues::Clues(const Wheel &wheel)
    : m_player(wheel)
    , m_bot(wheel)
{
    m_tables.reserve(clueSources().size());
    for (const ClueSource &source : clueSources())
        m_tables.emplace_back(source.context, source.memory, m_player);
}

void Clues::observe(Place move, Place faced, const Scores &crowd)
{
    const Wheel &wheel = m_player.wheel();
    EnumArray<ClueSource::Kind, Scores, 6> news;
    news[Habit] = surpriseAt(move, crowd);
    news[Reading] = news[Counter] = wheel.centred(certain(faced));
    addScaled(news[Reward], wheel.centred(certain(move)),
              static_cast<float>(wheel.payoff(move, faced)));
    news[Regret] = wheel.payoffsAgainst(certain(faced));

    m_player.add(move, faced);
    m_bot.add(/*move=*/faced, /*faced=*/move); // NOLINT(readability-suspicious-call-argument)
    for (std::size_t index = 0; const ClueSource &source : clueSources())
        m_tables[index++].enter(news[source.kind], watchesBot(source) ? m_bot : m_player);
}

void Clues::gather(const Scores &crowd, std::vector<Scores> &clues) const
{
    clues.clear();
    for (const ClueSource &source : clueSources()) {
        const Scores mean = source.kind == Crowd ? crowd : m_tables[clues.size()].mean();
        clues.push_back(source.kind == Counter ? m_player.wheel().payoffsAgainst(mean) : mean);
    }
}

} // namespace jokenpo::mind_reader
