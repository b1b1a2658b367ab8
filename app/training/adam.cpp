#include "training/adam.h"

#include <cmath>

namespace jokenpo::training {

Adam::Adam(const std::vector<WeightLine> &weights, const std::vector<WeightLine> &gradient)
{
    for (std::size_t line = 0; line < weights.size(); ++line) {
        for (std::size_t index = 0; index < weights[line].values.size(); ++index)
            m_parameters.push_back({&weights[line].values[index], &gradient[line].values[index]});
    }
}

void Adam::step(float rate, float penalty)
{
    constexpr float firstDecay = 0.9F;
    constexpr float secondDecay = 0.995F;
    constexpr float epsilon = 1e-12F;
    const auto steps = static_cast<float>(++m_steps);
    const float firstCorrection = 1 / (1 - std::pow(firstDecay, steps));
    const float secondCorrection = 1 / (1 - std::pow(secondDecay, steps));
    for (Parameter &parameter : m_parameters) {
        const float derivative = *parameter.derivative + penalty * *parameter.weight;
        *parameter.derivative = 0;
        parameter.firstMoment = std::lerp(derivative, parameter.firstMoment, firstDecay);
        parameter.secondMoment =
            std::lerp(derivative * derivative, parameter.secondMoment, secondDecay);
        const float spread = std::sqrt(parameter.secondMoment * secondCorrection + epsilon);
        *parameter.weight -= rate * parameter.firstMoment * firstCorrection / spread;
    }
}

} // namespace jokenpo::training
