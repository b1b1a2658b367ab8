#include "training/champion_trainer.h"

#include "bots/champion/ensemble.h"
#include "bots/forecasting/forecasting_bot.h"
#include "training/adam.h"
#include "training/sparring.h"
#include "training/strategies.h"

#include <cmath>
#include <numbers>

namespace jokenpo::training {
namespace {

/// Allows more losses than the Champion does in play, so that an untrained network gets to act.
constexpr LossLimit trainingLimit{.base = 40, .perRound = 0.01};

using champion::GatingWeights;

// Many matches run at once, at different stages, so that each step sees a representative batch.
constexpr int matchesAtOnce = 40;
constexpr int roundsPerStep = 10;
constexpr float initialRate = 0.005F;
constexpr float penalty = 1e-4F;

struct Totals
{
    double rounds = 0;
    double lead = 0;
    double bits = 0;
};

/// One match in progress.
class TrainingMatch
{
public:
    TrainingMatch(Variant variant, const GatingWeights &weights, const OpponentMaker &makeOpponent,
                  Seed seed, int rounds)
        : m_ensemble(MoveCycle(variant), weights)
        , m_cycle(variant)
        , m_guard(m_cycle, trainingLimit, Scoring::Simple)
        , m_opponent(makeOpponent(seed))
        , m_opponentRng(deriveSeed(seed, 0))
        , m_roundsLeft(rounds)
    {
    }

    [[nodiscard]] bool isOver() const { return m_roundsLeft == 0; }

    void playRound(Rng &rng, GatingWeights &gradient, Totals &totals)
    {
        const Scores forecast = m_ensemble.forecast();
        const Position own = drawPosition(m_cycle, m_guard.moveChances(forecast), rng);
        const Position actual = m_cycle.positionOf(m_opponent->choose(m_opponentRng));

        Scores error = forecast;
        addScaled(error, oneHot(actual), -1);
        // Skip rounds that were forecast almost perfectly: their gradient is nearly zero.
        if (forecast[actual] < 0.995F)
            m_ensemble.gate().addGradient(m_ensemble.stats(), m_ensemble.votes(), error, gradient);
        m_guard.record(forecast, own, actual);
        m_ensemble.observe(own, actual);
        m_opponent->observe(m_cycle.moveAt(actual), m_cycle.moveAt(own));
        --m_roundsLeft;

        ++totals.rounds;
        totals.lead += m_cycle.payoff(own, actual);
        totals.bits -= std::log2(forecast[actual]);
    }

private:
    champion::Ensemble m_ensemble;
    MoveCycle m_cycle;
    Guard m_guard;
    std::unique_ptr<Bot> m_opponent;
    Rng m_opponentRng;
    int m_roundsLeft;
};

std::unique_ptr<TrainingMatch> randomMatch(const TrainingConfig &config,
                                           const GatingWeights &weights, Rng &rng, int rounds)
{
    if (!config.opponents.empty() && chance(rng, 0.5)) {
        const OpponentMaker &opponent = config.opponents[rng.below(config.opponents.size())];
        return std::make_unique<TrainingMatch>(Variant::Classic, weights, opponent, rng.next(),
                                               rounds);
    }
    using enum Style;
    const Style style =
        chance(rng, 0.03)
            ? Random
            : rng.pick(std::array{Habit, Learner, Switcher, Switcher, Layered, Layered});
    const Variant variant = chance(rng, 0.1) ? Variant::Spock : Variant::Classic;
    return std::make_unique<TrainingMatch>(variant, weights, partnersOf(style, variant), rng.next(),
                                           rounds);
}

std::unique_ptr<GatingWeights> initialWeights(Rng &rng)
{
    const auto randomise = [&](std::span<float> values, double limit) {
        for (float &value : values)
            value = static_cast<float>((2 * rng.fraction() - 1) * limit);
    };
    auto weights = std::make_unique<GatingWeights>();
    for (GatingWeights::Unit &unit : weights->units) {
        randomise(unit.expertFeatures, 0.4);
        randomise(unit.embedding, 0.4);
        unit.bias = 0.1F;
    }
    for (GatingWeights::Head &head : weights->heads) {
        randomise(head.attention, 0.2);
        randomise(head.gain, 0.02);
        // Start positive: a head whose gain starts negative tends to stay negative, and does worse.
        head.baseGain = 0.2F;
    }
    return weights;
}

} // namespace

std::unique_ptr<GatingWeights> trainChampion(const TrainingConfig &config)
{
    Rng rng(config.seed);
    auto weights = initialWeights(rng);
    const auto gradient = std::make_unique<GatingWeights>();
    Adam adam(weights->lines(), gradient->lines());

    std::vector<std::unique_ptr<TrainingMatch>> matches;
    for (int index = 1; index <= matchesAtOnce; ++index)
        matches.push_back(randomMatch(config, *weights, rng, index * matchRounds / matchesAtOnce));

    constexpr int reports = 20;
    const auto steps = static_cast<int>(std::int64_t{config.matches} * matchRounds / matchesAtOnce
                                        / roundsPerStep);
    Totals totals;
    for (int step = 1; step <= steps; ++step) {
        for (auto &match : matches) {
            for (int round = 0; round < roundsPerStep; ++round) {
                if (match->isOver())
                    match = randomMatch(config, *weights, rng, matchRounds);
                match->playRound(rng, *gradient, totals);
            }
        }
        const double progress = static_cast<double>(step) / steps;
        adam.step(initialRate * static_cast<float>(1 + std::cos(std::numbers::pi * progress)) / 2,
                  penalty);

        if (config.onProgress && step * reports / steps != (step - 1) * reports / steps) {
            config.onProgress(static_cast<int>(progress * config.matches),
                              totals.lead / totals.rounds * matchRounds,
                              totals.bits / totals.rounds);
            totals = {};
        }
    }
    return weights;
}

} // namespace jokenpo::training
