#pragma once

#include "bots/mind_reader/clues.h"
#include "bots/mind_reader/weights.h"

namespace jokenpo::mind_reader {

/// The Mind Reader's forecast, in layers: the crowd, the clues from this match, trust in each clue,
/// and the chance that the player is random.
class Forecaster
{
public:
    /// `weights` must outlive it.
    Forecaster(const Wheel &wheel, const Weights &weights);

    void observe(Place move, Place faced);

    [[nodiscard]] const Scores &forecast() const { return m_forecast; }

    /// What the clue with this index adds to each move's score.
    [[nodiscard]] Scores pushOf(std::size_t clue) const;

    /// The belief that the player is choosing at random.
    [[nodiscard]] float dice() const { return m_dice; }

    [[nodiscard]] const Trail &trail() const { return m_learner.trail(); }

    /// Adds `share` times the gradient of each layer's own log loss, should the player play `came`.
    void addGradient(Place came, float share, Weights &gradient) const;

private:
    /// Whether a clue has lately foretold the first guess's errors, as a z-score.
    struct Trust
    {
        float hits = 0;
        float variance = 0;
        float level = 0;
    };

    void think();
    void reviseTrust(Place came);
    void reviseDice(Place came);

    Wheel m_wheel;
    const Weights *m_weights;
    Clues m_learner;
    std::vector<Scores> m_clues;
    std::vector<std::array<Trust, trustDecays.size()>> m_trust; ///< By clue.
    float m_dice = 0.25F; ///< The chance that the player is random.

    // Chances, each from one more layer.
    Scores m_crowd{};
    Scores m_firstGuess{};
    Scores m_trusted{};
    Scores m_forecast{};
};

} // namespace jokenpo::mind_reader
