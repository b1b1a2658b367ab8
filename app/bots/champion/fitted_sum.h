#pragma once

#include "bots/forecasting/move_cycle.h"

#include <vector>

namespace jokenpo::champion {

/// Learns which weighted sum of some tallies an opponent is going by, from the places that they
/// act on. It uses adaptive regularisation of weights (Crammer, Kulesza and Dredze, 2009).
class FittedSum
{
public:
    FittedSum(const MoveCycle &cycle, std::size_t partCount);

    /// The weighted sum, raised so that its least is 0.
    Scores sum(std::vector<Scores> parts);

    /// The opponent acted as if `highest` had led the last sum.
    void learn(Position target);

private:
    MoveCycle m_cycle;
    std::vector<Scores> m_parts;
    Scores m_sum{};
    std::vector<double> m_weights;
    std::vector<std::vector<double>> m_covariance;
};

} // namespace jokenpo::champion
