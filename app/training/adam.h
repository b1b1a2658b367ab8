#pragma once

#include "bots/forecasting/weight_file.h"

namespace jokenpo::training {

/// The Adam optimiser: gradient descent with a step size for each weight (Kingma and Ba, 2015).
class Adam
{
public:
    /// `weights` and `gradient` must have the same shape, and their values must outlive this
    /// object.
    Adam(const std::vector<WeightLine> &weights, const std::vector<WeightLine> &gradient);

    /// Updates the weights from the gradient, then sets the gradient to zero. `penalty` is the
    /// strength of the L2 regularisation.
    void step(float rate, float penalty);

private:
    struct Parameter
    {
        float *weight;
        float *derivative;
        float firstMoment = 0;
        float secondMoment = 0;
    };

    std::vector<Parameter> m_parameters;
    int m_steps = 0;
};

} // namespace jokenpo::training
