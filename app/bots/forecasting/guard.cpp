#include "bots/forecasting/guard.h"

namespace jokenpo {
namespace {

constexpr float replySharpness = 60;

/// The limit in points is this many times the limit in wins. Under streak scoring a win moves the
/// lead by 2 to 4 points.
constexpr double pointsPerWin = 3;

} // namespace

Scores Guard::moveChances(const Scores &forecast) const
{
    if (isOpening() || isOn())
        return m_cycle.uniform();
    return m_cycle.softmax(m_cycle.payoffsAgainst(forecast), replySharpness);
}

void Guard::record(const Scores &forecast, Position own, Position opponent)
{
    const bool counts = !isOn() || m_isStreakCounted;
    if (counts) {
        const Scores chances = moveChances(forecast);
        for (Position possible = 0; possible < m_cycle.size(); ++possible) {
            const double chance = chances[possible];
            const PerSeat<Tally> tallies = talliesAfter(possible, opponent);
            m_expectedLead += chance * m_cycle.payoff(possible, opponent);
            m_expectedPointLead +=
                chance * (tallies[Seat::One].lastPoints - tallies[Seat::Two].lastPoints);
        }
    }
    m_tallies = talliesAfter(own, opponent);
    m_isStreakCounted = counts && m_tallies[Seat::Two].streak > 0;
    ++m_rounds;
}

bool Guard::isOn() const
{
    const double limit = m_limit.base + m_limit.perRound * m_rounds;
    return m_expectedLead < -limit || m_expectedPointLead < -pointsPerWin * limit;
}

PerSeat<Tally> Guard::talliesAfter(Position own, Position opponent) const
{
    PerSeat<Tally> tallies = m_tallies;
    scoreRound(m_scoring, decide(m_cycle.variant(), m_cycle.moveAt(own), m_cycle.moveAt(opponent)),
               tallies);
    return tallies;
}

} // namespace jokenpo
