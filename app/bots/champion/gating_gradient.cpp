// Backpropagation through GatingNetwork::evaluate(), for training. Every derivative is of the loss.
#include "bots/champion/gating_network.h"

#include "bots/champion/vectorised.h"

#include <algorithm>

namespace jokenpo::champion {
namespace {

/// For a weighted sum of `inputs`, adds the derivative with respect to each weight. `result` is the
/// derivative with respect to the sum.
template <std::size_t Size>
void addDerivatives(std::array<float, Size> &derivatives, const std::array<PerExpert, Size> &inputs,
                    const PerExpert &result)
{
    for (std::size_t index = 0; index < Size; ++index)
        derivatives[index] += dot(inputs[index], result);
}

bool hasAttention(const HeadOutput &output)
{
    return sumOf(output.attention) > 2e-3F;
}

} // namespace

void GatingNetwork::addGradient(const ExpertStats &stats, const Votes &votes, const Scores &error,
                                GatingWeights &gradient) const
{
    vectorised([&] {
        const std::vector<ExpertGroup> &groups = stats.groups();
        std::vector<PerExpert> weightDerivatives;
        weightDerivatives.reserve(groups.size());
        // Attention is a softmax over all experts, so its derivative needs this mean over all of
        // them.
        std::array<float, headCount> meanDerivatives{};
        for (std::size_t index = 0; const ExpertGroup &group : groups) {
            weightDerivatives.push_back(
                votes[group.family].sumOverMoves(m_cycle, group.rotation, error));
            for (int head = 0; const HeadOutput &output : m_outputs[index++])
                meanDerivatives[head++] +=
                    dot(weightDerivatives.back(), product(output.attention, output.gain));
        }

        Activations unitDerivatives;
        for (std::size_t index = 0; index < groups.size(); ++index) {
            if (std::ranges::none_of(m_outputs[index], hasAttention))
                continue;
            HeadOutputs derivatives;
            for (int head = 0; head < headCount; ++head) {
                const HeadOutput &output = m_outputs[index][head];
                const PerExpert scaledAttention = scaled(output.attention, outputScale);
                derivatives[head].gain = product(scaledAttention, weightDerivatives[index]);
                derivatives[head].attention = product(derivatives[head].gain, output.gain);
                addScaled(derivatives[head].attention, scaledAttention, -meanDerivatives[head]);
            }
            backpropagate(groups[index], derivatives, unitDerivatives, gradient);
        }

        for (int index = 0; GatingWeights::Unit & unit : gradient.units) {
            const float derivative = sumOf(unitDerivatives[index++]);
            unit.bias += derivative;
            for (int feature = 0; feature < MatchFeatures::size; ++feature)
                unit.matchFeatures[feature] += derivative * stats.matchFeatures().values[feature];
        }
    });
}

/// Given the derivatives with respect to one group's head outputs, adds those with respect to the
/// weights to `gradient`, and those with respect to the units' inputs to `unitDerivatives`.
void GatingNetwork::backpropagate(const ExpertGroup &group, const HeadOutputs &derivatives,
                                  Activations &unitDerivatives, GatingWeights &gradient) const
{
    Activations activations;
    activate(group, activations);
    for (int head = 0; head < headCount; ++head) {
        gradient.heads[head].baseGain += sumOf(derivatives[head].gain);
        addDerivatives(gradient.heads[head].gain, activations, derivatives[head].gain);
        addDerivatives(gradient.heads[head].attention, activations, derivatives[head].attention);
    }

    for (int unit = 0; unit < unitCount; ++unit) {
        PerExpert sum;
        for (int head = 0; head < headCount; ++head) {
            addScaled(sum, derivatives[head].gain, m_weights->heads[head].gain[unit]);
            addScaled(sum, derivatives[head].attention, m_weights->heads[head].attention[unit]);
        }
        const PerExpert passed = perExpert(
            [&](int expert) { return activations[unit][expert] > 0 ? sum[expert] : 0.F; });
        addDerivatives(gradient.units[unit].expertFeatures, group.features.values, passed);
        addDerivatives(gradient.units[unit].embedding,
                       m_weights->embedding[group.family][directionOf(group)], passed);
        for (int dimension = 0; dimension < embeddingSize; ++dimension)
            addScaled(gradient.embedding[group.family][directionOf(group)][dimension], passed,
                      m_weights->units[unit].embedding[dimension]);
        addScaled(unitDerivatives[unit], passed, 1);
    }
}

} // namespace jokenpo::champion
