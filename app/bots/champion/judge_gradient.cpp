// Backpropagation through Judge::weigh(), for training. A slope is a derivative of the loss.
#include "bots/champion/judge.h"

#include <algorithm>

namespace jokenpo::champion {
namespace {

/// Adds the slopes in the weights of a mix of `rows`, given those in its result.
template <std::size_t Size>
void addSlopes(std::array<float, Size> &slopes, const std::array<Row, Size> &rows,
               const Row &result)
{
    for (std::size_t index = 0; index < Size; ++index)
        slopes[index] += dot(rows[index], result);
}

bool isHeeded(const Opinion &opinion)
{
    return sumOf(opinion.attention) > 2e-3F;
}

} // namespace

JOKENPO_VECTORISED void Judge::addGradient(const TrackRecords &records, const Votes &votes,
                                           const Scores &error, JudgeWeights &gradient) const
{
    const std::vector<Jury> &juries = records.juries();
    std::vector<Row> weightSlopes;
    weightSlopes.reserve(juries.size());
    // Attention that one expert gains, the others lose.
    std::array<float, headCount> meanSlopes{};
    for (std::size_t index = 0; const Jury &jury : juries) {
        weightSlopes.push_back(votes[jury.bench].weighedBy(m_wheel, jury.turn, error));
        for (int head = 0; const Opinion &opinion : m_opinions[index++])
            meanSlopes[head++] +=
                dot(weightSlopes.back(), product(opinion.attention, opinion.gain));
    }

    Activations unitSlopes;
    for (std::size_t index = 0; index < juries.size(); ++index) {
        if (std::ranges::none_of(m_opinions[index], isHeeded))
            continue;
        Opinions slopes;
        for (int head = 0; head < headCount; ++head) {
            const Opinion &opinion = m_opinions[index][head];
            const Row reach = scaled(opinion.attention, stretch);
            slopes[head].gain = product(reach, weightSlopes[index]);
            slopes[head].attention = product(slopes[head].gain, opinion.gain);
            addScaled(slopes[head].attention, reach, -meanSlopes[head]);
        }
        passBack(juries[index], slopes, unitSlopes, gradient);
    }

    for (int index = 0; JudgeWeights::Unit & unit : gradient.units) {
        const float slope = sumOf(unitSlopes[index++]);
        unit.bias += slope;
        for (int feature = 0; feature < Climate::size; ++feature)
            unit.climate[feature] += slope * records.climate().features[feature];
    }
}

/// Carries the slopes in the heads' outputs back to the weights, and adds to those in the units.
void Judge::passBack(const Jury &jury, const Opinions &slopes, Activations &unitSlopes,
                     JudgeWeights &gradient) const
{
    Activations activations;
    activate(jury, activations);
    for (int head = 0; head < headCount; ++head) {
        gradient.heads[head].baseGain += sumOf(slopes[head].gain);
        addSlopes(gradient.heads[head].gain, activations, slopes[head].gain);
        addSlopes(gradient.heads[head].attention, activations, slopes[head].attention);
    }

    for (int unit = 0; unit < unitCount; ++unit) {
        Row sum;
        for (int head = 0; head < headCount; ++head) {
            addScaled(sum, slopes[head].gain, m_weights->heads[head].gain[unit]);
            addScaled(sum, slopes[head].attention, m_weights->heads[head].attention[unit]);
        }
        const Row passed =
            rowOf([&](int seat) { return activations[unit][seat] > 0 ? sum[seat] : 0.F; });
        addSlopes(gradient.units[unit].record, jury.record.features, passed);
        addSlopes(gradient.units[unit].traits, m_weights->traits[jury.bench][stanceOf(jury)],
                  passed);
        for (int trait = 0; trait < traitCount; ++trait)
            addScaled(gradient.traits[jury.bench][stanceOf(jury)][trait], passed,
                      m_weights->units[unit].traits[trait]);
        addScaled(unitSlopes[unit], passed, 1);
    }
}

} // namespace jokenpo::champion
