#include "bots/forecasting/guard.h"

namespace jokenpo {
namespace {

constexpr float replySharpness = 60;
constexpr double baseLossLimit = 40;
constexpr double lossLimitPerRound = 0.01;

} // namespace

Scores Guard::moveChances(const Scores &forecast) const
{
    if (isOpening() || isOn())
        return m_cycle.uniform();
    return m_cycle.softmax(m_cycle.payoffsAgainst(forecast), replySharpness);
}

void Guard::record(const Scores &forecast, Position actual)
{
    const Scores chances = moveChances(forecast);
    for (Position own = 0; own < m_cycle.size(); ++own)
        m_expectedLead += chances[own] * static_cast<double>(m_cycle.payoff(own, actual));
    ++m_rounds;
}

bool Guard::isOn() const
{
    return m_expectedLead < -(baseLossLimit + lossLimitPerRound * m_rounds);
}

} // namespace jokenpo
