#include "bots/mind_reader/forecaster.h"

#include <cmath>
#include <numeric>

namespace jokenpo::mind_reader {
namespace {

/// The assumed probability, per round, that a player starts or stops playing at random. A higher
/// value leaves the forecast overconfident against a random player.
constexpr float switchProbability = 0.0002F;

/// Calls `visit(weight, position)` for each population weight that applies to the coming round.
template <typename AnyWeights, typename Visit>
void visitPopulationWeights(const RecentRounds &recent, AnyWeights &weights, Visit visit)
{
    const MoveCycle &cycle = recent.cycle();
    if (cycle.size() != populationMoveCount)
        return;
    for (Position position = 0; recent.roundCount() == 0 && position < populationMoveCount;
         ++position)
        visit(weights.firstMove[position], position);
    for (std::size_t table = 0; table < populationContexts.size(); ++table) {
        const std::optional<Situation> now = recent.locate(populationContexts[table].context);
        for (Position offset = 0; now && offset < populationMoveCount; ++offset)
            visit(weights.population[table][now->index * populationMoveCount + offset],
                  cycle.up(now->origin, offset));
    }
}

} // namespace

Forecaster::Forecaster(const MoveCycle &cycle, const Weights &weights)
    : m_cycle(cycle)
    , m_weights(&weights)
    , m_tracker(cycle)
    , m_reliability(featureSources().size())
    , m_randomProbability(weights.randomPrior)
{
    updateForecast();
}

void Forecaster::observe(Position move, Position faced)
{
    updateReliability(move);
    updateRandomProbability(move);
    m_tracker.observe(move, faced, m_population);
    updateForecast();
}

void Forecaster::startMatch()
{
    // The player may have changed their ways, or be someone else under the same name.
    m_randomProbability = std::midpoint(m_randomProbability, m_weights->randomPrior);
    m_tracker.startMatch();
    updateForecast();
}

Scores Forecaster::contributionOf(std::size_t feature) const
{
    const FeatureWeights &weights = m_weights->features[feature];
    float weight = weights.forecast;
    for (std::size_t memory = 0; memory < reliabilityDecays.size(); ++memory)
        weight += weights.reliability[memory] * m_reliability[feature][memory].zScore;
    Scores contribution{};
    addScaled(contribution, m_features[feature], weight);
    return contribution;
}

void Forecaster::addGradient(Position actual, float share, Weights &gradient) const
{
    const Scores populationError = forecastError(actual, m_population);
    visitPopulationWeights(recent(), gradient, [&](float &derivative, Position position) {
        derivative -= share * populationError[position];
    });

    const Scores baseError = forecastError(actual, m_base);
    const Scores adjustedError = forecastError(actual, m_adjusted);
    for (std::size_t feature = 0; feature < m_features.size(); ++feature) {
        FeatureWeights &derivatives = gradient.features[feature];
        derivatives.base -= share * dot(m_features[feature], baseError);
        const float derivative = -share * dot(m_features[feature], adjustedError);
        derivatives.forecast += derivative;
        for (std::size_t memory = 0; memory < reliabilityDecays.size(); ++memory)
            derivatives.reliability[memory] += derivative * m_reliability[feature][memory].zScore;
    }
}

void Forecaster::updateForecast()
{
    Scores population{};
    visitPopulationWeights(recent(), *m_weights, [&](float weight, Position position) {
        population[position] += weight;
    });
    m_tracker.computeFeatures(m_cycle.centred(population), m_features);

    Scores base{};
    Scores adjusted{};
    for (std::size_t feature = 0; feature < m_features.size(); ++feature) {
        addScaled(base, m_features[feature], m_weights->features[feature].base);
        addScaled(adjusted, contributionOf(feature));
    }
    m_population = m_cycle.softmax(population);
    m_base = m_cycle.softmax(base);
    m_adjusted = m_cycle.softmax(adjusted);

    m_forecast = {};
    addScaled(m_forecast, m_adjusted, 1 - m_randomProbability);
    addScaled(m_forecast, m_cycle.uniform(), m_randomProbability);
}

void Forecaster::updateReliability(Position actual)
{
    constexpr float smoothing = 0.02F;
    const Scores error = forecastError(actual, m_base);
    for (std::size_t feature = 0; feature < m_features.size(); ++feature) {
        const Scores &scores = m_features[feature];
        const float mean = dot(scores, m_base);
        float variance = 0;
        for (Position position = 0; position < m_cycle.size(); ++position)
            variance += m_base[position] * (scores[position] - mean) * (scores[position] - mean);

        for (std::size_t memory = 0; const float decay : reliabilityDecays) {
            Reliability &reliability = m_reliability[feature][memory++];
            decayAndAdd(reliability.hits, decay, dot(scores, error));
            decayAndAdd(reliability.variance, decay * decay, variance);
            reliability.zScore = reliability.hits / std::sqrt(reliability.variance + smoothing);
        }
    }
}

void Forecaster::updateRandomProbability(Position actual)
{
    const float posterior = m_randomProbability * m_cycle.uniformChance() / m_forecast[actual];
    m_randomProbability = std::lerp(posterior, 1 - posterior, switchProbability);
}

} // namespace jokenpo::mind_reader
