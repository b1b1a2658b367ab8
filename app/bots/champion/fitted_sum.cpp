#include "bots/champion/fitted_sum.h"

#include <algorithm>
#include <numeric>

namespace jokenpo::champion {
namespace {

constexpr double initialVariance = 0.3;
constexpr double regularisation = 0.3;
constexpr double minMargin = 1;
constexpr double initialWeight = 0.5;

double dot(const std::vector<double> &one, const std::vector<double> &other)
{
    return std::inner_product(one.begin(), one.end(), other.begin(), 0.0);
}

} // namespace

FittedSum::FittedSum(const MoveCycle &cycle, std::size_t partCount)
    : m_cycle(cycle)
    , m_parts(partCount)
    , m_weights(partCount, initialWeight)
    , m_covariance(partCount, std::vector<double>(partCount))
{
    for (std::size_t part = 0; part < partCount; ++part)
        m_covariance[part][part] = initialVariance;
}

Scores FittedSum::sum(std::vector<Scores> parts)
{
    m_parts = std::move(parts);
    m_sum = {};
    for (std::size_t part = 0; part < m_parts.size(); ++part)
        addScaled(m_sum, m_parts[part], static_cast<float>(m_weights[part]));
    const float least = *std::min_element(m_sum.begin(), m_sum.begin() + m_cycle.size());
    for (Position position = 0; position < m_cycle.size(); ++position)
        m_sum[position] -= least;
    return m_sum;
}

void FittedSum::learn(Position target)
{
    Scores others = m_sum;
    others[target] = -1;
    const Position runnerUp = m_cycle.argmax(others);
    const double shortfall = minMargin - (m_sum[target] - m_sum[runnerUp]);
    if (shortfall <= 0)
        return;

    const std::size_t count = m_parts.size();
    std::vector<double> leads(count);
    std::ranges::transform(m_parts, leads.begin(),
                           [&](const Scores &part) { return part[target] - part[runnerUp]; });
    std::vector<double> direction(count);
    std::ranges::transform(m_covariance, direction.begin(),
                           [&](const auto &row) { return dot(row, leads); });

    const double rate = 1 / (dot(direction, leads) + regularisation);
    for (std::size_t part = 0; part < count; ++part) {
        m_weights[part] += rate * shortfall * direction[part];
        for (std::size_t other = 0; other < count; ++other)
            m_covariance[part][other] -= rate * direction[part] * direction[other];
    }
}

} // namespace jokenpo::champion
