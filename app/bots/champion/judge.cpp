#include "bots/champion/judge.h"

#include <numeric>

namespace jokenpo::champion {
namespace {

/// `base` plus the rows, each times its weight.
template <std::size_t Size>
Row mix(const Row &base, const std::array<Row, Size> &rows, const std::array<float, Size> &weights)
{
    Row sum = base;
    for (std::size_t index = 0; index < Size; ++index)
        addScaled(sum, rows[index], weights[index]);
    return sum;
}

} // namespace

Judge::Judge(const Wheel &wheel, const JudgeWeights &weights)
    : m_wheel(wheel)
    , m_weights(&weights)
    , m_opinions(allBenches.size() * wheel.size())
{
}

JOKENPO_VECTORISED void Judge::activate(const Jury &jury, Activations &activations) const
{
    const JudgeWeights::Traits &traits = m_weights->traits[jury.bench][stanceOf(jury)];
    for (int index = 0; index < unitCount; ++index) {
        const JudgeWeights::Unit &unit = m_weights->units[index];
        const Row sum = mix(mix(filled(m_biases[index]), jury.record.features, unit.record), traits,
                            unit.traits);
        activations[index] = rowOf([&](int seat) { return larger(sum[seat], 0); });
    }
}

JOKENPO_VECTORISED void Judge::weigh(const TrackRecords &records, const Votes &votes)
{
    const auto &climate = records.climate().features;
    for (int index = 0; const JudgeWeights::Unit &unit : m_weights->units)
        m_biases[index++] =
            std::inner_product(climate.begin(), climate.end(), unit.climate.begin(), unit.bias);

    Activations activations;
    for (std::size_t index = 0; const Jury &jury : records.juries()) {
        activate(jury, activations);
        for (int head = 0; head < headCount; ++head) {
            const JudgeWeights::Head &weights = m_weights->heads[head];
            m_opinions[index][head] = {
                scaled(mix({}, activations, weights.attention), stretch),
                scaled(mix(filled(weights.baseGain), activations, weights.gain), stretch)};
        }
        ++index;
    }
    for (int head = 0; head < headCount; ++head)
        softmaxAcross(m_opinions,
                      [head](Opinions &opinions) -> Row & { return opinions[head].attention; });

    m_verdict = {};
    for (std::size_t index = 0; const Jury &jury : records.juries())
        votes[jury.bench].addPooled(m_verdict, m_wheel, jury.turn, weightsIn(index++));
}

Row Judge::weightsIn(std::size_t jury) const
{
    Row weights;
    for (const Opinion &opinion : m_opinions[jury])
        addScaled(weights, product(opinion.attention, opinion.gain), 1);
    return weights;
}

} // namespace jokenpo::champion
