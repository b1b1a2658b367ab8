#include "training/sparring.h"

#include "training/strategies.h"

#include <limits>

namespace jokenpo::training {
namespace {

/// Follows a strategy, with some noise. Some partners play at random while they are far behind.
class SparringPartner final : public Bot
{
public:
    SparringPartner(const MoveCycle &cycle, Rng &rng, std::unique_ptr<Strategy> strategy)
        : m_cycle(cycle)
        , m_strategy(std::move(strategy))
        , m_noise(rng.pick(std::array{0.0, 0.0, 0.0, 0.0, 0.1, 0.3}))
        , m_maxDeficit(chance(rng, 0.15) ? between(rng, 15, 60) : std::numeric_limits<int>::max())
    {
    }

    [[nodiscard]] Move choose(Rng &rng) const override
    {
        const bool followsPlan = m_plan && -m_lead < m_maxDeficit && !chance(rng, m_noise);
        return m_cycle.moveAt(followsPlan ? *m_plan : randomPosition(m_cycle, rng));
    }

    void observe(Move own, Move opponent) override
    {
        m_lead += m_cycle.payoff(m_cycle.positionOf(own), m_cycle.positionOf(opponent));
        if (m_strategy)
            m_plan = m_strategy->next(m_cycle.positionOf(own), m_cycle.positionOf(opponent));
    }

private:
    MoveCycle m_cycle;
    std::unique_ptr<Strategy> m_strategy;
    double m_noise;
    int m_maxDeficit;
    int m_lead = 0;
    std::optional<Position> m_plan;
};

Strategies randomStrategyPool(const MoveCycle &cycle, Rng &rng)
{
    const bool predictsSelf = chance(rng, 0.8);
    Strategies members =
        chance(rng, 0.75) ? makeMatchingStrategies(cycle, rng, predictsSelf) : Strategies{};
    const int maxDepth = between(rng, 0, 4);
    for (int left = between(rng, members.empty() ? 2 : 0, 8); left > 0; --left) {
        Rng sameRng = rng;
        members.push_back(makeCountingStrategy(cycle, rng, maxDepth, 1));
        if (predictsSelf)
            members.push_back(withSidesSwapped(makeCountingStrategy(cycle, sameRng, maxDepth, 1)));
    }
    return members;
}

std::unique_ptr<Strategy> randomStrategy(Style style, const MoveCycle &cycle, Rng &rng)
{
    switch (style) {
    case Style::Dice:
        break;
    case Style::Habit:
        return makeHabitStrategy(cycle, rng);
    case Style::Learner:
        return chance(rng, 0.2) ? makeMatchingStrategy(cycle, rng)
                                : makeCountingStrategy(cycle, rng, 4, between(rng, 1, 5));
    case Style::Switcher:
    case Style::Layered:
        const int selectorCount = style == Style::Switcher ? 1 : between(rng, 2, 6);
        return makeSwitchingStrategy(cycle, rng, randomStrategyPool(cycle, rng), selectorCount);
    }
    return nullptr;
}

} // namespace

const char *styleId(Style style)
{
    return std::array{"dice", "habit", "learner", "switcher", "layered"}[static_cast<int>(style)];
}

std::unique_ptr<Bot> makePartner(Style style, Variant variant, Seed seed)
{
    const MoveCycle cycle(variant);
    Rng rng(seed);
    return std::make_unique<SparringPartner>(cycle, rng, randomStrategy(style, cycle, rng));
}

Entrant partnersOf(Style style, Variant variant)
{
    return [=](Seed seed) {
        return asOpponent(makePartner(style, variant, seed), deriveSeed(seed, 0));
    };
}

} // namespace jokenpo::training
