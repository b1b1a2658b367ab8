#pragma once

#include "bots/mind_reader/feature_tracker.h"
#include "bots/mind_reader/weights.h"

namespace jokenpo::mind_reader {

/// The Mind Reader's forecast, in layers: the crowd, the clues from this match, trust in each clue,
/// and the chance that the player is random.
class Forecaster
{
public:
    /// `weights` must outlive it.
    Forecaster(const MoveCycle &cycle, const Weights &weights);

    void observe(Position move, Position faced);

    [[nodiscard]] const Scores &forecast() const { return m_forecast; }

    /// What the clue with this index adds to each move's score.
    [[nodiscard]] Scores contributionOf(std::size_t feature) const;

    /// The belief that the player is choosing at random.
    [[nodiscard]] float randomProbability() const { return m_randomProbability; }

    [[nodiscard]] const RecentRounds &recent() const { return m_tracker.recent(); }

    /// Adds `share` times the gradient of each layer's own log loss, should the player play `came`.
    void addGradient(Position actual, float share, Weights &gradient) const;

private:
    /// Whether a clue has lately foretold the first guess's errors, as a z-score.
    struct Reliability
    {
        float hits = 0;
        float variance = 0;
        float zScore = 0;
    };

    void updateForecast();
    void updateReliability(Position actual);
    void updateRandomProbability(Position actual);

    MoveCycle m_cycle;
    const Weights *m_weights;
    FeatureTracker m_tracker;
    std::vector<Scores> m_features;
    std::vector<std::array<Reliability, reliabilityDecays.size()>> m_reliability; ///< By clue.
    float m_randomProbability = 0.25F; ///< The chance that the player is random.

    // Chances, each from one more layer.
    Scores m_population{};
    Scores m_base{};
    Scores m_adjusted{};
    Scores m_forecast{};
};

} // namespace jokenpo::mind_reader
