#pragma once

#include "bots/champion/gating_weights.h"

namespace jokenpo::champion {

using Activations = std::array<PerExpert, unitCount>;

/// One head's output for each expert of an ExpertGroup.
struct HeadOutput
{
    PerExpert attention;
    PerExpert gain;
};

/// Computes a weight for each expert from its statistics, and sums the weighted votes.
class GatingNetwork
{
public:
    /// `weights` must outlive this object.
    GatingNetwork(const MoveCycle &cycle, const GatingWeights &weights);

    void evaluate(const ExpertStats &stats, const Votes &votes);

    /// The sum of weight × vote over all experts. Its softmax is the forecast.
    [[nodiscard]] const Scores &logits() const { return m_logits; }

    /// The weight of each expert in the group with this index in ExpertStats::groups().
    [[nodiscard]] PerExpert weightsIn(std::size_t group) const;

    /// Backpropagates through the last evaluate(), and adds the result to `gradient`. `error` is
    /// the gradient of the loss with respect to the logits.
    void addGradient(const ExpertStats &stats, const Votes &votes, const Scores &error,
                     GatingWeights &gradient) const;

private:
    using HeadOutputs = std::array<HeadOutput, headCount>;

    /// Multiplies the network's outputs, so that its weights can stay near 1.
    static constexpr float outputScale = 4;

    [[nodiscard]] int directionOf(const ExpertGroup &group) const
    {
        return m_cycle.payoff(group.rotation, 0) + 1;
    }
    void activate(const ExpertGroup &group, Activations &activations) const;
    void backpropagate(const ExpertGroup &group, const HeadOutputs &derivatives,
                       Activations &unitDerivatives, GatingWeights &gradient) const;

    MoveCycle m_cycle;
    const GatingWeights *m_weights;
    /// Each unit's bias plus its input from the MatchFeatures, which all experts share.
    std::array<float, unitCount> m_biases{};
    std::vector<HeadOutputs> m_outputs; ///< One per ExpertGroup.
    Scores m_logits{};
};

} // namespace jokenpo::champion
