#pragma once

#include "bots/mind_reader/feature_tracker.h"
#include "bots/mind_reader/weights.h"

namespace jokenpo::mind_reader {

/// Computes the Mind Reader's forecast in four stages: the population model, a weighted sum of
/// features of this player, the same sum adjusted by each feature's recent reliability, and a mix
/// with the uniform distribution in case the player is random.
class Forecaster
{
public:
    /// `weights` must outlive this object.
    Forecaster(const MoveCycle &cycle, const Weights &weights);

    void observe(Position move, Position faced);

    /// Begins another match against the same player, keeping what was learned about them.
    void startMatch();

    [[nodiscard]] const Scores &forecast() const { return m_forecast; }

    /// What the feature with this index adds to each move's logit.
    [[nodiscard]] Scores contributionOf(std::size_t feature) const;

    /// The estimated probability that the player is choosing at random.
    [[nodiscard]] float randomProbability() const { return m_randomProbability; }

    /// Adds to `gradient` the gradient of each trained stage's own log loss, times `share`, for a
    /// coming round in which the player plays `actual`.
    void addGradient(Position actual, float share, Weights &gradient) const;

private:
    /// How well a feature has lately predicted the errors of the base forecast.
    struct Reliability
    {
        float hits = 0;
        float variance = 0;
        float zScore = 0;
    };

    [[nodiscard]] const RecentRounds &recent() const { return m_tracker.recent(); }
    [[nodiscard]] LogitScaleTerms logitScaleTerms() const;
    /// The feature's weight, given its reliability before the logit scale is applied.
    [[nodiscard]] float weightOf(std::size_t feature) const;
    void updateForecast();
    void updateReliability(Position actual);
    void updateRandomProbability(Position actual);

    /// The probability that a stranger is choosing at random. It is chosen, not fitted: people in
    /// short matches are much harder to read than those in the training games.
    static constexpr float randomPrior = 0.6F;

    MoveCycle m_cycle;
    const Weights *m_weights;
    FeatureTracker m_tracker;
    std::vector<Scores> m_features;
    /// One entry per feature.
    std::vector<std::array<Reliability, reliabilityDecays.size()>> m_reliability;
    float m_randomProbability = randomPrior;
    int m_roundsSeen = 0;   ///< In all matches against this player.
    float m_logitScale = 1; ///< Multiplies every feature's contribution.

    // The move probabilities after each of the four stages.
    Scores m_population{};
    Scores m_base{};
    Scores m_adjusted{};
    Scores m_forecast{};
};

} // namespace jokenpo::mind_reader
