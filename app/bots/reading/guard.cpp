#include "bots/reading/guard.h"

namespace jokenpo {
namespace {

constexpr float greed = 60;
constexpr double firstAllowance = 40;
constexpr double allowancePerRound = 0.01;

} // namespace

Scores Guard::moveChances(const Scores &forecast) const
{
    if (isOpening() || isOn())
        return m_wheel.uniform();
    return m_wheel.softmax(m_wheel.payoffsAgainst(forecast), greed);
}

void Guard::record(const Scores &forecast, Place came)
{
    const Scores chances = moveChances(forecast);
    for (Place own = 0; own < m_wheel.size(); ++own)
        m_ledger += chances[own] * static_cast<double>(m_wheel.payoff(own, came));
    ++m_rounds;
}

bool Guard::isOn() const
{
    return m_ledger < -(firstAllowance + allowancePerRound * m_rounds);
}

} // namespace jokenpo
