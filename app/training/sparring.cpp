#include "training/sparring.h"

#include "training/tactics.h"

#include <limits>

namespace jokenpo::training {
namespace {

/// Follows a tactic, with some noise, and may give up for dice when it is far behind.
class Partner final : public Bot
{
public:
    Partner(const Wheel &wheel, Rng &rng, std::unique_ptr<Tactic> tactic)
        : m_wheel(wheel)
        , m_tactic(std::move(tactic))
        , m_noise(rng.pick(std::array{0.0, 0.0, 0.0, 0.0, 0.1, 0.3}))
        , m_patience(chance(rng, 0.15) ? between(rng, 15, 60) : std::numeric_limits<int>::max())
    {
    }

    [[nodiscard]] Move choose(Rng &rng) const override
    {
        const bool followsPlan = m_plan && -m_lead < m_patience && !chance(rng, m_noise);
        return m_wheel.moveAt(followsPlan ? *m_plan : anyPlace(m_wheel, rng));
    }

    void observe(Move own, Move opponent) override
    {
        m_lead += m_wheel.payoff(m_wheel.placeOf(own), m_wheel.placeOf(opponent));
        if (m_tactic)
            m_plan = m_tactic->next(m_wheel.placeOf(own), m_wheel.placeOf(opponent));
    }

private:
    Wheel m_wheel;
    std::unique_ptr<Tactic> m_tactic;
    double m_noise;
    int m_patience;
    int m_lead = 0;
    std::optional<Place> m_plan;
};

Tactics anyRepertoire(const Wheel &wheel, Rng &rng)
{
    const bool readsSelf = chance(rng, 0.8);
    Tactics members = chance(rng, 0.75) ? makeMatcherSet(wheel, rng, readsSelf) : Tactics{};
    const int maxDepth = between(rng, 0, 4);
    for (int left = between(rng, members.empty() ? 2 : 0, 8); left > 0; --left) {
        Rng twin = rng;
        members.push_back(makeCounter(wheel, rng, maxDepth, 1));
        if (readsSelf)
            members.push_back(makeSecondGuess(makeCounter(wheel, twin, maxDepth, 1)));
    }
    return members;
}

std::unique_ptr<Tactic> anyTactic(Style style, const Wheel &wheel, Rng &rng)
{
    switch (style) {
    case Style::Dice:
        break;
    case Style::Habit:
        return makeHabit(wheel, rng);
    case Style::Learner:
        return chance(rng, 0.2) ? makeMatcher(wheel, rng)
                                : makeCounter(wheel, rng, 4, between(rng, 1, 5));
    case Style::Switcher:
    case Style::Layered:
        const int ways = style == Style::Switcher ? 1 : between(rng, 2, 6);
        return makeSwitcher(wheel, rng, anyRepertoire(wheel, rng), ways);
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
    const Wheel wheel(variant);
    Rng rng(seed);
    return std::make_unique<Partner>(wheel, rng, anyTactic(style, wheel, rng));
}

Entrant partnersOf(Style style, Variant variant)
{
    return [=](Seed seed) {
        return asOpponent(makePartner(style, variant, seed), deriveSeed(seed, 0));
    };
}

} // namespace jokenpo::training
