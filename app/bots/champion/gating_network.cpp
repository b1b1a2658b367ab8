#include "bots/champion/gating_network.h"

#include "bots/champion/vectorised.h"

#include <numeric>

namespace jokenpo::champion {
namespace {

/// `base` plus the weighted sum of the inputs.
template <std::size_t Size>
PerExpert weightedSum(const PerExpert &base, const std::array<PerExpert, Size> &inputs,
                      const std::array<float, Size> &weights)
{
    PerExpert sum = base;
    for (std::size_t index = 0; index < Size; ++index)
        addScaled(sum, inputs[index], weights[index]);
    return sum;
}

} // namespace

GatingNetwork::GatingNetwork(const MoveCycle &cycle, const GatingWeights &weights)
    : m_cycle(cycle)
    , m_weights(&weights)
    , m_outputs(allFamilies.size() * cycle.size())
{
}

void GatingNetwork::activate(const ExpertGroup &group, Activations &activations) const
{
    vectorised([&] {
        const GatingWeights::Embedding &embedding =
            m_weights->embedding[group.family][directionOf(group)];
        for (int index = 0; index < unitCount; ++index) {
            const GatingWeights::Unit &unit = m_weights->units[index];
            const PerExpert sum = weightedSum(
                weightedSum(filled(m_biases[index]), group.features.values, unit.expertFeatures),
                embedding, unit.embedding);
            activations[index] = perExpert([&](int expert) { return larger(sum[expert], 0); });
        }
    });
}

void GatingNetwork::evaluate(const ExpertStats &stats, const Votes &votes)
{
    vectorised([&] {
        const auto &match = stats.matchFeatures().values;
        for (int index = 0; const GatingWeights::Unit &unit : m_weights->units)
            m_biases[index++] = std::inner_product(match.begin(), match.end(),
                                                   unit.matchFeatures.begin(), unit.bias);

        Activations activations;
        for (std::size_t index = 0; const ExpertGroup &group : stats.groups()) {
            activate(group, activations);
            for (int head = 0; head < headCount; ++head) {
                const GatingWeights::Head &weights = m_weights->heads[head];
                m_outputs[index][head] = {
                    scaled(weightedSum({}, activations, weights.attention), outputScale),
                    scaled(weightedSum(filled(weights.baseGain), activations, weights.gain),
                           outputScale)};
            }
            ++index;
        }
        for (int head = 0; head < headCount; ++head)
            softmaxAcross(m_outputs, [head](HeadOutputs &outputs) -> PerExpert & {
                return outputs[head].attention;
            });

        m_logits = {};
        for (std::size_t index = 0; const ExpertGroup &group : stats.groups())
            votes[group.family].addSumOverExperts(m_logits, m_cycle, group.rotation,
                                                  weightsIn(index++));
    });
}

PerExpert GatingNetwork::weightsIn(std::size_t group) const
{
    PerExpert weights;
    for (const HeadOutput &output : m_outputs[group])
        addScaled(weights, product(output.attention, output.gain), 1);
    return weights;
}

} // namespace jokenpo::champion
