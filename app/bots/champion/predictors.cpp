#include "bots/champion/predictors.h"

#include "bots/forecasting/portable_math.h"

#include <algorithm>
#include <numeric>

namespace jokenpo::champion {
namespace {

using Kind = Method::Kind;

/// Values derived from a Method, computed once and shared by all matches.
struct MethodConstants
{
    std::vector<float> weights;
    std::vector<int> parts;
};

template <typename Formula>
std::vector<float> weightsByAge(int rounds, Formula formula)
{
    std::vector<float> weights(rounds);
    for (int age = 0; age < rounds; ++age)
        weights[age] = formula(static_cast<float>(age + 1));
    return weights;
}

MethodConstants computeConstants(const Method &method)
{
    constexpr int decayHorizon = 256;
    const float setting = method.setting;
    MethodConstants constants;
    if (method.kind == Kind::Window)
        constants.weights.assign(static_cast<std::size_t>(setting), 1);
    if (method.kind == Kind::Decayed)
        constants.weights =
            weightsByAge(decayHorizon, [&](float age) { return portable::pow(setting, age); });
    if (method.kind == Kind::PowerLaw)
        constants.weights = weightsByAge(HistoryMatcher::capacity,
                                         [&](float age) { return portable::pow(age, setting); });
    for (const Method &part : method.parts)
        constants.parts.push_back(
            static_cast<int>(std::ranges::find(methods(), part) - methods().begin()));
    return constants;
}

const MethodConstants &constantsFor(int index)
{
    static const auto byMethod = [] {
        std::array<MethodConstants, familySize> all;
        std::ranges::transform(methods(), all.begin(), computeConstants);
        return all;
    }();
    return byMethod[index];
}

float totalIn(const Scores &tally)
{
    return std::accumulate(tally.begin(), tally.end(), 0.F);
}

} // namespace

Predictors::Predictors(const MoveCycle &cycle)
    : m_cycle(cycle)
    , m_recent(cycle)
    , m_predictors(familySize)
{
    for (int index = 0; index < familySize; ++index) {
        const Method &method = methods()[index];
        m_predictors[index] = {&method, {}, constantsFor(index).weights, constantsFor(index).parts};
        if (method.kind == Kind::Count)
            m_predictors[index].counts.emplace(method.context, m_recent);
        if (method.kind == Kind::Fitted)
            m_predictors[index].fit.emplace(cycle, method.parts.size());
    }
}

void Predictors::add(Position move, Position faced)
{
    m_recent.add(move, faced);
    m_history.add(move, faced);
    for (int index = 0; index < familySize; ++index) {
        Predictor &predictor = m_predictors[index];
        count(predictor, move);
        m_tallies.set(index, predictor.fit ? refit(*predictor.fit, predictor.parts, faced)
                                           : tally(predictor));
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
            decayAndAdd(counts.row()[position], predictor.method->setting,
                        position == actual ? 1 : 0);
    }
    counts.update(m_recent);
}

Scores Predictors::refit(FittedSum &fit, std::span<const int> indices, Position faced) const
{
    fit.learn(m_cycle.distance(1, faced));
    std::vector<Scores> parts;
    parts.reserve(indices.size());
    for (const int index : indices)
        parts.push_back(m_tallies.of(index));
    return fit.sum(std::move(parts));
}

Scores Predictors::tally(const Predictor &predictor) const
{
    constexpr int longestWait = 20;
    const Method &method = *predictor.method;
    if (const auto &counts = predictor.counts)
        return counts->applies() ? m_cycle.rotated(counts->row(), counts->origin()) : Scores{};
    if (!predictor.weights.empty())
        return m_history.afterMatches(m_cycle, method.context, predictor.weights);
    if (method.kind == Kind::Longest)
        return m_history.afterLongest(method.context, static_cast<int>(method.setting));
    if (method.kind == Kind::AllLongest)
        return m_history.afterAllLongest(m_cycle, method.context);
    if (method.kind == Kind::Overdue)
        return m_history.roundsSincePlayed(m_cycle, longestWait);
    return method.kind == Kind::Fixed ? oneHot(0) : blend(predictor);
}

Scores Predictors::blend(const Predictor &predictor) const
{
    const Method &method = *predictor.method;
    Scores result{};
    float largestShare = 0;
    for (const int index : predictor.parts) {
        const Scores part = m_tallies.of(index);
        const float total = totalIn(part);
        const float most = std::ranges::max(part);
        const float smoothedShare = (most + 1) / (total + static_cast<float>(m_cycle.size()));

        if (method.kind == Kind::Sum || method.kind == Kind::WeightedSum)
            addScaled(result, part, method.kind == Kind::Sum ? 1 : total);
        if (method.kind == Kind::BackOff && std::ranges::count(part, most) == 1)
            return part;
        if (method.kind == Kind::Threshold
            && smoothedShare > method.setting * m_cycle.uniformChance())
            return part;
        if (method.kind == Kind::MostConfident && most > largestShare * total) {
            largestShare = most / total;
            result = part;
        }
    }
    return result;
}

} // namespace jokenpo::champion
