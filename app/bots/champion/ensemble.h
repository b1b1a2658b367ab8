#pragma once

#include "bots/champion/gating_network.h"
#include "bots/champion/predictors.h"
#include "bots/champion/switcher_set.h"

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
    [[nodiscard]] const Votes &votes() const { return m_votes; }
    [[nodiscard]] const ExpertStats &stats() const { return m_stats; }
    [[nodiscard]] const GatingNetwork &gate() const { return m_gate; }

private:
    Votes m_votes; ///< On the coming round.
    Predictors m_ofOpponent;
    Predictors m_ofSelf;
    std::vector<SwitcherSet> m_switcherSets;
    ExpertStats m_stats;
    GatingNetwork m_gate;
    MoveCycle m_cycle;
    Scores m_forecast;
};

} // namespace jokenpo::champion
