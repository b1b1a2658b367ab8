#pragma once

#include "bots/forecasting/weight_file.h"

namespace jokenpo::training {

/// Gradient descent with a step size for each weight (Kingma and Ba, 2015).
class Adam
{
public:
    /// The two must have the same shape, and what they point at must outlive it.
    Adam(const std::vector<WeightLine> &weights, const std::vector<WeightLine> &gradient);

    /// Adds the gradient of `penalty` times half the square of each weight.
    void penalise(float penalty);

    /// Steps against the gradient, and clears it.
    void step(float rate);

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
