#include "bots/mind_reader/forecaster.h"

#include "bots/forecasting/portable_math.h"

#include <cmath>
#include <numeric>

namespace jokenpo::mind_reader {
namespace {

/// The assumed probability, per round, that a player starts or stops playing at random. A higher
/// value leaves the forecast overconfident against a random player.
constexpr float switchProbability = 0.0002F;

/// Falls from 1 toward 0, by a factor of e in every `span` rounds.
float fading(int rounds, float span)
{
    // Stopping at zero avoids subnormal numbers, which many processors handle slowly.
    constexpr float maxSpans = 20;
    const float spans = static_cast<float>(rounds) / span;
    return spans < maxSpans ? portable::exp(-spans) : 0;
}

/// Calls `visit(weight, position, factor)` for each population weight that applies to the coming
/// round. `factor` is how much the weight counts.
template <typename AnyWeights, typename Visit>
void visitPopulationWeights(const RecentRounds &recent, AnyWeights &weights, Visit visit)
{
    const MoveCycle &cycle = recent.cycle();
    if (cycle.size() != populationMoveCount)
        return;
    for (Position position = 0; recent.roundCount() == 0 && position < populationMoveCount;
         ++position)
        visit(weights.firstMove[position], position, 1);
    constexpr float openingRounds = 8;
    const float opening = fading(recent.roundCount(), openingRounds);
    for (std::size_t table = 0; table < populationContexts.size(); ++table) {
        const std::optional<ContextValue> now = recent.valueOf(populationContexts[table].context);
        const bool isOpening = table >= populationContexts.size() - openingTableCount;
        for (Position offset = 0; now && offset < populationMoveCount; ++offset)
            visit(weights.population[table][now->index * populationMoveCount + offset],
                  cycle.up(now->origin, offset), isOpening ? opening : 1);
    }
}

} // namespace

Forecaster::Forecaster(const MoveCycle &cycle, const Weights &weights)
    : m_cycle(cycle)
    , m_weights(&weights)
    , m_tracker(cycle)
    , m_reliability(featureSources().size())
{
    updateForecast();
}

void Forecaster::observe(Position move, Position faced)
{
    updateReliability(move);
    updateRandomProbability(move);
    m_tracker.observe(move, faced, m_population);
    ++m_roundsSeen;
    updateForecast();
}

void Forecaster::startMatch()
{
    // The player may have changed their ways, or be someone else under the same name.
    m_randomProbability = std::midpoint(m_randomProbability, randomPrior);
    m_tracker.startMatch();
    updateForecast();
}

Scores Forecaster::contributionOf(std::size_t feature) const
{
    Scores contribution{};
    addScaled(contribution, m_features[feature], m_logitScale * weightOf(feature));
    return contribution;
}

LogitScaleTerms Forecaster::logitScaleTerms() const
{
    constexpr int win = 2;
    constexpr float newRounds = 30;
    constexpr float veryNewRounds = 5;
    const bool hasWon = recent().roundCount() > 0 && recent().at(RoundField::Result, 1) == win;
    return {hasWon ? 1.F : 0.F, fading(m_roundsSeen, newRounds),
            fading(m_roundsSeen, veryNewRounds)};
}

float Forecaster::weightOf(std::size_t feature) const
{
    const FeatureWeights &weights = m_weights->features[feature];
    float weight = weights.forecast;
    for (std::size_t horizon = 0; horizon < reliabilityDecays.size(); ++horizon)
        weight += weights.reliability[horizon] * m_reliability[feature][horizon].zScore;
    return weight;
}

void Forecaster::addGradient(Position actual, float share, Weights &gradient) const
{
    const Scores populationError = forecastError(actual, m_population);
    visitPopulationWeights(recent(), gradient,
                           [&](float &derivative, Position position, float factor) {
                               derivative -= share * factor * populationError[position];
                           });

    const Scores baseError = forecastError(actual, m_base);
    const Scores adjustedError = forecastError(actual, m_adjusted);
    float logitScaleDerivative = 0;
    for (std::size_t feature = 0; feature < m_features.size(); ++feature) {
        FeatureWeights &derivatives = gradient.features[feature];
        derivatives.base -= share * dot(m_features[feature], baseError);
        const float derivative = -share * dot(m_features[feature], adjustedError);
        logitScaleDerivative += derivative * weightOf(feature);
        derivatives.forecast += m_logitScale * derivative;
        for (std::size_t horizon = 0; horizon < reliabilityDecays.size(); ++horizon)
            derivatives.reliability[horizon] +=
                m_logitScale * derivative * m_reliability[feature][horizon].zScore;
    }
    for (std::size_t index = 0; const float term : logitScaleTerms())
        gradient.logitScale[index++] += logitScaleDerivative * term;
}

void Forecaster::updateForecast()
{
    Scores population{};
    visitPopulationWeights(recent(), *m_weights,
                           [&](float weight, Position position, float factor) {
                               population[position] += factor * weight;
                           });
    m_tracker.computeFeatures(m_cycle.centred(population), m_features);

    const LogitScaleTerms terms = logitScaleTerms();
    m_logitScale =
        std::inner_product(terms.begin(), terms.end(), m_weights->logitScale.begin(), 1.F);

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

        for (std::size_t horizon = 0; const float decay : reliabilityDecays) {
            Reliability &reliability = m_reliability[feature][horizon++];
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
