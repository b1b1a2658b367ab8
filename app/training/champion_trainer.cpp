#include "training/champion_trainer.h"

#include "bots/champion/council.h"
#include "bots/reading/reading_bot.h"
#include "training/adam.h"
#include "training/sparring.h"
#include "training/tactics.h"

#include <cmath>
#include <numbers>

namespace jokenpo::training {
namespace {

using champion::JudgeWeights;

// Many matches go on at once, at different stages, so that each step learns from a fair sample.
constexpr int matchesAtOnce = 40;
constexpr int roundsPerStep = 10;
constexpr float firstRate = 0.005F;
constexpr float penalty = 1e-4F;

struct Totals
{
    double rounds = 0;
    double lead = 0;
    double bits = 0;
};

/// One match in progress.
class Bout
{
public:
    Bout(Variant variant, const JudgeWeights &weights, std::unique_ptr<Opponent> opponent,
         int rounds)
        : m_council(Wheel(variant), weights)
        , m_wheel(variant)
        , m_guard(m_wheel)
        , m_opponent(std::move(opponent))
        , m_roundsLeft(rounds)
    {
    }

    [[nodiscard]] bool isOver() const { return m_roundsLeft == 0; }

    void playRound(Rng &rng, JudgeWeights &gradient, Totals &totals)
    {
        const Scores forecast = m_council.forecast();
        const Place own = drawPlace(m_wheel, m_guard.moveChances(forecast), rng);
        const Place came = m_wheel.placeOf(m_opponent->play(m_wheel.moveAt(own)));

        Scores error = forecast;
        addScaled(error, certain(came), -1);
        // A round that was all but certain has nothing to teach.
        if (forecast[came] < 0.995F)
            m_council.judge().addGradient(m_council.records(), m_council.votes(), error, gradient);
        m_guard.record(forecast, came);
        m_council.observe(own, came);
        --m_roundsLeft;

        ++totals.rounds;
        totals.lead += m_wheel.payoff(own, came);
        totals.bits -= std::log2(forecast[came]);
    }

private:
    champion::Council m_council;
    Wheel m_wheel;
    Guard m_guard;
    std::unique_ptr<Opponent> m_opponent;
    int m_roundsLeft;
};

std::unique_ptr<Bout> anyBout(const Course &course, const JudgeWeights &weights, Rng &rng,
                              int rounds)
{
    if (!course.entrants.empty() && chance(rng, 0.5)) {
        const Entrant &entrant = course.entrants[rng.below(course.entrants.size())];
        return std::make_unique<Bout>(Variant::Classic, weights, entrant(rng.next()), rounds);
    }
    using enum Style;
    const Style style =
        chance(rng, 0.03)
            ? Dice
            : rng.pick(std::array{Habit, Learner, Switcher, Switcher, Layered, Layered});
    const Variant variant = chance(rng, 0.1) ? Variant::Spock : Variant::Classic;
    return std::make_unique<Bout>(variant, weights, partnersOf(style, variant)(rng.next()), rounds);
}

std::unique_ptr<JudgeWeights> firstWeights(Rng &rng)
{
    const auto scatter = [&](std::span<float> values, double most) {
        for (float &value : values)
            value = static_cast<float>((2 * rng.fraction() - 1) * most);
    };
    auto weights = std::make_unique<JudgeWeights>();
    for (JudgeWeights::Unit &unit : weights->units) {
        scatter(unit.record, 0.4);
        scatter(unit.traits, 0.4);
        unit.bias = 0.1F;
    }
    for (JudgeWeights::Head &head : weights->heads) {
        scatter(head.attention, 0.2);
        scatter(head.gain, 0.02);
        // A head that starts by betting against its experts tends to stay so, and does worse.
        head.baseGain = 0.2F;
    }
    return weights;
}

} // namespace

std::unique_ptr<JudgeWeights> trainChampion(const Course &course)
{
    Rng rng(course.seed);
    auto weights = firstWeights(rng);
    const auto gradient = std::make_unique<JudgeWeights>();
    Adam adam(weights->lines(), gradient->lines());

    std::vector<std::unique_ptr<Bout>> bouts;
    for (int index = 1; index <= matchesAtOnce; ++index)
        bouts.push_back(anyBout(course, *weights, rng, index * matchRounds / matchesAtOnce));

    constexpr int reports = 20;
    const auto steps = static_cast<int>(std::int64_t{course.matches} * matchRounds / matchesAtOnce
                                        / roundsPerStep);
    Totals totals;
    for (int step = 1; step <= steps; ++step) {
        for (auto &bout : bouts) {
            for (int round = 0; round < roundsPerStep; ++round) {
                if (bout->isOver())
                    bout = anyBout(course, *weights, rng, matchRounds);
                bout->playRound(rng, *gradient, totals);
            }
        }
        const double progress = static_cast<double>(step) / steps;
        adam.penalise(penalty);
        adam.step(firstRate * static_cast<float>(1 + std::cos(std::numbers::pi * progress)) / 2);

        if (course.onProgress && step * reports / steps != (step - 1) * reports / steps) {
            course.onProgress(static_cast<int>(progress * course.matches),
                              totals.lead / totals.rounds * matchRounds,
                              totals.bits / totals.rounds);
            totals = {};
        }
    }
    return weights;
}

} // namespace jokenpo::training
