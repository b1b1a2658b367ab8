#include "training/adam.h"

#include <cmath>
#include <utility>

namespace jokenpo::training {

Adam::Adam(const std::vector<WeightLine> &weights, const std::vector<WeightLine> &gradient)
{
    for (std::size_t line = 0; line < weights.size(); ++line) {
        for (std::size_t index = 0; index < weights[line].values.size(); ++index)
            m_parameters.push_back({&weights[line].values[index], &gradient[line].values[index]});
    }
}

void Adam::penalise(float penalty)
{
    for (const Parameter &parameter : m_parameters)
        *parameter.slope += penalty * *parameter.weight;
}

void Adam::step(float rate)
{
    constexpr float momentumMemory = 0.9F;
    constexpr float energyMemory = 0.995F;
    constexpr float minEnergy = 1e-12F;
    const auto steps = static_cast<float>(++m_steps);
    const float momentumScale = 1 / (1 - std::pow(momentumMemory, steps));
    const float energyScale = 1 / (1 - std::pow(energyMemory, steps));
    for (Parameter &parameter : m_parameters) {
        const float slope = std::exchange(*parameter.slope, 0);
        parameter.momentum = std::lerp(slope, parameter.momentum, momentumMemory);
        parameter.energy = std::lerp(slope * slope, parameter.energy, energyMemory);
        const float spread = std::sqrt(parameter.energy * energyScale + minEnergy);
        *parameter.weight -= rate * parameter.momentum * momentumScale / spread;
    }
}

} // namespace jokenpo::training
