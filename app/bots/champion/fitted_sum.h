#pragma once

#include "bots/forecasting/move_cycle.h"

#include <vector>

namespace jokenpo::champion {

/// Models an opponent who acts on a weighted sum of several predictions, and learns the weights
/// from their moves. It uses AROW, adaptive regularisation of weights (Crammer, Kulesza and Dredze,
/// 2009).
class FittedSum
{
public:
    FittedSum(const MoveCycle &cycle, std::size_t partCount);

    /// The weighted sum of `parts`, shifted so that its minimum is 0.
    Scores sum(std::vector<Scores> parts);

    /// Adjusts the weights toward making `target` the highest entry of the last sum().
    void learn(Position target);

private:
    MoveCycle m_cycle;
    std::vector<Scores> m_parts;
    Scores m_sum{};
    std::vector<double> m_weights;
    std::vector<std::vector<double>> m_covariance;
};

} // namespace jokenpo::champion
