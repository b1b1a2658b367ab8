#include "training/sparring.h"

#include "training/strategies.h"

#include <limits>

namespace jokenpo::training {
namespace {

/// Follows a strategy, with some noise. Some partners play at random while they are far behind.
class SparringPartner final : public Bot
{
public:
    SparringPartner(const MoveCycle &cycle, Rng &rng, Strategy strategy)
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
            m_plan = m_strategy(m_cycle.positionOf(own), m_cycle.positionOf(opponent));
    }

private:
    MoveCycle m_cycle;
    Strategy m_strategy;
    double m_noise;
    int m_maxDeficit;
    int m_lead = 0;
    std::optional<Position> m_plan;
};

/// Empty for a partner that plays at random.
Strategy randomStrategy(Style style, const MoveCycle &cycle, Rng &rng)
{
    switch (style) {
    case Style::Random:
        break;
    case Style::Habit:
        return makeHabitStrategy(cycle, rng);
    case Style::Learner:
        return makeLearningStrategy(cycle, rng);
    case Style::Switcher:
    case Style::Layered:
        const int selectorCount = style == Style::Switcher ? 1 : between(rng, 2, 6);
        return makeSwitchingStrategy(cycle, rng, makeStrategyPool(cycle, rng), selectorCount);
    }
    return nullptr;
}

} // namespace

const char *styleId(Style style)
{
    return std::array{"dice", "habit", "learner", "switcher", "layered"}[static_cast<int>(style)];
}

OpponentMaker partnersOf(Style style, Variant variant)
{
    return [style, cycle = MoveCycle(variant)](Seed seed) {
        Rng rng(seed);
        return std::make_unique<SparringPartner>(cycle, rng, randomStrategy(style, cycle, rng));
    };
}

} // namespace jokenpo::training
