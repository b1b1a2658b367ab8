#pragma once

#include "bots/champion/predictors.h"
#include "bots/champion/switcher_set.h"

namespace jokenpo::champion {

/// Runs all the experts, and holds their votes on the coming round.
class Experts
{
public:
    explicit Experts(const MoveCycle &cycle);

    void observe(Position own, Position opponent);

    [[nodiscard]] const Votes &votes() const { return m_votes; }

private:
    Votes m_votes;
    Predictors m_ofOpponent;
    Predictors m_ofSelf;
    MoveCycle m_cycle;
    std::vector<SwitcherSet> m_switcherSets;
};

} // namespace jokenpo::champion
