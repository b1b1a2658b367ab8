#pragma once

#include "bots/champion/experts.h"
#include "bots/champion/gating_network.h"

namespace jokenpo::champion {

/// The mixture of experts that makes the Champion's forecast. The experts vote on the opponent's
/// next move, and a gating network weights each vote by the expert's statistics in this match.
class Ensemble
{
public:
    /// `weights` must outlive this object.
    Ensemble(const MoveCycle &cycle, const GatingWeights &weights);

    void observe(Position own, Position opponent);

    [[nodiscard]] const Scores &forecast() const { return m_forecast; }
    [[nodiscard]] const Votes &votes() const { return m_experts.votes(); }
    [[nodiscard]] const ExpertStats &stats() const { return m_stats; }
    [[nodiscard]] const GatingNetwork &gate() const { return m_gate; }

private:
    Experts m_experts;
    ExpertStats m_stats;
    GatingNetwork m_gate;
    MoveCycle m_cycle;
    Scores m_forecast;
};

} // namespace jokenpo::champion
