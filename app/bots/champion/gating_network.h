#pragma once

#include "bots/champion/gating_weights.h"

namespace jokenpo::champion {

using Activations = std::array<Row, unitCount>;

/// One head's say on one jury.
struct HeadOutput
{
    Row attention;
    Row gain;
};

/// Weighs the experts by their records, and sums their votes.
class GatingNetwork
{
public:
    /// `weights` must outlive it.
    GatingNetwork(const MoveCycle &cycle, const GatingWeights &weights);

    void evaluate(const ExpertStats &stats, const Votes &votes);

    /// The sum of weight × vote, whose softmax is the forecast.
    [[nodiscard]] const Scores &logits() const { return m_logits; }

    /// The weights of the experts in the jury with this index.
    [[nodiscard]] Row weightsIn(std::size_t group) const;

    /// Adds to `gradient` that of a loss whose gradient in the verdict is `error`.
    void addGradient(const ExpertStats &stats, const Votes &votes, const Scores &error,
                     GatingWeights &gradient) const;

private:
    using HeadOutputs = std::array<HeadOutput, headCount>;

    /// Stretches the network's outputs, so that its weights stay near 1.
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
    std::array<float, unitCount> m_biases{}; ///< With the climate added in.
    std::vector<HeadOutputs> m_outputs;      ///< By jury.
    Scores m_logits{};
};

} // namespace jokenpo::champion
