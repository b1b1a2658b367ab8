#pragma once

#include "bots/champion/judge_weights.h"

namespace jokenpo::champion {

using Activations = std::array<Row, unitCount>;

/// One head's say on one jury.
struct Opinion
{
    Row attention;
    Row gain;
};

/// Weighs the experts by their records, and sums their votes.
class Judge
{
public:
    /// `weights` must outlive it.
    Judge(const Wheel &wheel, const JudgeWeights &weights);

    void weigh(const TrackRecords &records, const Votes &votes);

    /// The sum of weight × vote, whose softmax is the forecast.
    [[nodiscard]] const Scores &verdict() const { return m_verdict; }

    /// The weights of the experts in the jury with this index.
    [[nodiscard]] Row weightsIn(std::size_t jury) const;

    /// Adds to `gradient` that of a loss whose gradient in the verdict is `error`.
    void addGradient(const TrackRecords &records, const Votes &votes, const Scores &error,
                     JudgeWeights &gradient) const;

private:
    using Opinions = std::array<Opinion, headCount>;

    /// Stretches the network's outputs, so that its weights stay near 1.
    static constexpr float stretch = 4;

    [[nodiscard]] int stanceOf(const Jury &jury) const { return m_wheel.payoff(jury.turn, 0) + 1; }
    void activate(const Jury &jury, Activations &activations) const;
    void passBack(const Jury &jury, const Opinions &slopes, Activations &unitSlopes,
                  JudgeWeights &gradient) const;

    Wheel m_wheel;
    const JudgeWeights *m_weights;
    std::array<float, unitCount> m_biases{}; ///< With the climate added in.
    std::vector<Opinions> m_opinions;        ///< By jury.
    Scores m_verdict{};
};

} // namespace jokenpo::champion
