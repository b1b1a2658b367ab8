#include "bots/champion/predictors.h"

#include <algorithm>
#include <numeric>

namespace jokenpo::champion {
using Kind = Method::Kind;

Predictors::Predictors(const MoveCycle &cycle)
    : m_cycle(cycle)
    , m_recent(cycle)
{
    m_predictors.reserve(familySize);
    for (const Method &method : methods()) {
        Predictor &predictor = m_predictors.emplace_back(Predictor{&method});
        for (const Method &part : method.parts)
            predictor.parts.push_back(
                static_cast<int>(std::ranges::find(methods(), part) - methods().begin()));
        if (method.kind == Kind::Count)
            predictor.counts.emplace(method.context, m_recent);
        if (method.kind == Kind::Fitted)
            predictor.fit.emplace(cycle, method.parts.size());
    }
}

void Predictors::add(Position move, Position faced)
{
    m_recent.add(move, faced);
    m_history.add(move, faced);
    for (int index = 0; index < familySize; ++index) {
        Predictor &predictor = m_predictors[index];
        count(predictor, move);
        m_predictions.set(index, predictor.fit ? refit(*predictor.fit, predictor.parts, faced)
                                               : predict(predictor));
    }
}

void Predictors::count(Predictor &predictor, Position move)
{
    if (!predictor.counts)
        return;
    ContextTable<Scores> &counts = *predictor.counts;
    if (counts.applies()) {
        const Position actual = m_cycle.distance(counts.origin(), move);
        for (Position position = 0; position < m_cycle.size(); ++position)
            decayAndAdd(counts.row()[position], predictor.method->parameter,
                        position == actual ? 1 : 0);
    }
    counts.update(m_recent);
}

Scores Predictors::refit(FittedSum &fit, std::span<const int> indices, Position faced) const
{
    // The other side is taken to have played one step above the move that it expected.
    fit.learn(m_cycle.distance(1, faced));
    std::vector<Scores> parts;
    parts.reserve(indices.size());
    for (const int index : indices)
        parts.push_back(m_predictions.of(index));
    return fit.sum(std::move(parts));
}

Scores Predictors::predict(const Predictor &predictor) const
{
    constexpr int maxWait = 20;
    const Method &method = *predictor.method;
    if (const auto &counts = predictor.counts)
        return counts->applies() ? m_cycle.rotated(counts->row(), counts->origin()) : Scores{};
    if (!method.roundWeights.empty())
        return m_history.afterMatches(m_cycle, method.context, method.roundWeights);
    if (method.kind == Kind::Longest)
        return m_history.afterLongest(method.context, static_cast<int>(method.parameter));
    if (method.kind == Kind::AllLongest)
        return m_history.afterAllLongest(m_cycle, method.context);
    if (method.kind == Kind::Overdue)
        return m_history.roundsSincePlayed(m_cycle, maxWait);
    return method.kind == Kind::Fixed ? oneHot(0) : blend(predictor);
}

Scores Predictors::blend(const Predictor &predictor) const
{
    const Method &method = *predictor.method;
    Scores result{};
    float largestShare = 0;
    for (const int index : predictor.parts) {
        const Scores part = m_predictions.of(index);
        const float total = std::accumulate(part.begin(), part.end(), 0.F);
        const float highest = std::ranges::max(part);
        const float smoothedShare = (highest + 1) / (total + static_cast<float>(m_cycle.size()));

        if (method.kind == Kind::Sum || method.kind == Kind::WeightedSum)
            addScaled(result, part, method.kind == Kind::Sum ? 1 : total);
        if (method.kind == Kind::BackOff && std::ranges::count(part, highest) == 1)
            return part;
        if (method.kind == Kind::Threshold
            && smoothedShare > method.parameter * m_cycle.uniformChance())
            return part;
        if (method.kind == Kind::MostConfident && highest > largestShare * total) {
            largestShare = highest / total;
            result = part;
        }
    }
    return result;
}

} // namespace jokenpo::champion
