#include "bots/champion/predictors.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace jokenpo::champion {
namespace {

using Kind = Method::Kind;

/// What can be worked out about a method once, for every match.
struct Recipe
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

Recipe recipeOf(const Method &method)
{
    constexpr int untilFaded = 256;
    const float setting = method.setting;
    Recipe recipe;
    if (method.kind == Kind::Window)
        recipe.weights.assign(static_cast<std::size_t>(setting), 1);
    if (method.kind == Kind::Faded)
        recipe.weights =
            weightsByAge(untilFaded, [&](float age) { return std::pow(setting, age); });
    if (method.kind == Kind::PowerLaw)
        recipe.weights =
            weightsByAge(Precedents::reach, [&](float age) { return std::pow(age, setting); });
    for (const Method &part : method.parts)
        recipe.parts.push_back(
            static_cast<int>(std::ranges::find(methods(), part) - methods().begin()));
    return recipe;
}

const Recipe &recipeFor(int seat)
{
    static const auto recipes = [] {
        std::array<Recipe, panelSize> all;
        std::ranges::transform(methods(), all.begin(), recipeOf);
        return all;
    }();
    return recipes[seat];
}

float totalIn(const Scores &tally)
{
    return std::accumulate(tally.begin(), tally.end(), 0.F);
}

} // namespace

Predictors::Predictors(const Wheel &wheel)
    : m_wheel(wheel)
    , m_trail(wheel)
    , m_predictors(panelSize)
{
    for (int seat = 0; seat < panelSize; ++seat) {
        const Method &method = methods()[seat];
        m_predictors[seat] = {&method, {}, recipeFor(seat).weights, recipeFor(seat).parts};
        if (method.kind == Kind::Count)
            m_predictors[seat].counts.emplace(method.context, m_trail);
        if (method.kind == Kind::Fitted)
            m_predictors[seat].fit.emplace(wheel, method.parts.size());
    }
}

void Predictors::add(Place move, Place faced)
{
    m_trail.add(move, faced);
    m_precedents.add(move, faced);
    for (int seat = 0; seat < panelSize; ++seat) {
        Predictor &predictor = m_predictors[seat];
        count(predictor, move);
        m_tallies.set(seat, predictor.fit ? refit(*predictor.fit, predictor.parts, faced)
                                          : tally(predictor));
    }
}

void Predictors::count(Predictor &predictor, Place move)
{
    if (!predictor.counts)
        return;
    ContextTable<Scores> &counts = *predictor.counts;
    if (counts.applies()) {
        const Place came = m_wheel.distance(counts.origin(), move);
        for (Place place = 0; place < m_wheel.size(); ++place)
            fade(counts.row()[place], predictor.method->setting, place == came ? 1 : 0);
    }
    counts.follow(m_trail);
}

Scores Predictors::refit(FittedSum &fit, std::span<const int> seats, Place faced) const
{
    fit.learn(m_wheel.distance(1, faced));
    std::vector<Scores> parts;
    parts.reserve(seats.size());
    for (const int seat : seats)
        parts.push_back(m_tallies.of(seat));
    return fit.sum(std::move(parts));
}

Scores Predictors::tally(const Predictor &predictor) const
{
    constexpr int longestWait = 20;
    const Method &method = *predictor.method;
    if (const auto &counts = predictor.counts)
        return counts->applies() ? m_wheel.turned(counts->row(), counts->origin()) : Scores{};
    if (!predictor.weights.empty())
        return m_precedents.afterMatches(m_wheel, method.context, predictor.weights);
    if (method.kind == Kind::Longest)
        return m_precedents.afterLongest(method.context, static_cast<int>(method.setting));
    if (method.kind == Kind::AllLongest)
        return m_precedents.afterAllLongest(m_wheel, method.context);
    if (method.kind == Kind::Overdue)
        return m_precedents.waits(m_wheel, longestWait);
    return method.kind == Kind::Fixed ? certain(0) : blend(predictor);
}

Scores Predictors::blend(const Predictor &predictor) const
{
    const Method &method = *predictor.method;
    Scores result{};
    float largestShare = 0;
    for (const int seat : predictor.parts) {
        const Scores part = m_tallies.of(seat);
        const float total = totalIn(part);
        const float most = std::ranges::max(part);
        const float smoothedShare = (most + 1) / (total + static_cast<float>(m_wheel.size()));

        if (method.kind == Kind::Sum || method.kind == Kind::WeightedSum)
            addScaled(result, part, method.kind == Kind::Sum ? 1 : total);
        if (method.kind == Kind::BackOff && std::ranges::count(part, most) == 1)
            return part;
        if (method.kind == Kind::Threshold && smoothedShare > method.setting * m_wheel.chance())
            return part;
        if (method.kind == Kind::Surest && most > largestShare * total) {
            largestShare = most / total;
            result = part;
        }
    }
    return result;
}

} // namespace jokenpo::champion
