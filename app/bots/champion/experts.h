#pragma once

#include "bots/champion/league.h"
#include "bots/champion/predictors.h"

namespace jokenpo::champion {

/// Every expert, with its vote on the coming round.
class Experts
{
public:
    explicit Experts(const Wheel &wheel);

    void observe(Place own, Place opponent);

    [[nodiscard]] const Votes &votes() const { return m_votes; }

private:
    Votes m_votes;
    Predictors m_ofOpponent;
    Predictors m_ofSelf;
    Wheel m_wheel;
    std::vector<League> m_leagues;
};

} // namespace jokenpo::champion
