#include "core/match.h"

#include <algorithm>
#include <stdexcept>

namespace jokenpo {

Match::Match(const MatchRules &rules)
    : m_rules(rules.normalized())
{
}

void Match::play(Move one, Move two)
{
    if (isOver())
        throw std::logic_error("the match is over");
    if (!isLegal(m_rules.variant, one) || !isLegal(m_rules.variant, two))
        throw std::logic_error("the move is not in this variant");

    const Outcome outcome = decide(m_rules.variant, one, two);
    scoreRound(m_rules.scoring, outcome, m_tallies);
    const int earned = std::max(stars(Seat::One), stars(Seat::Two));
    m_rounds.push_back({{one, two}, outcome, static_cast<std::uint8_t>(earned)});
}

void Match::forfeit(PerSeat<bool> seats)
{
    if (seats == PerSeat<bool>{} || m_forfeited != PerSeat<bool>{})
        return;
    const int unplayed = m_rules.length == Length::Rounds ? m_rules.count - roundCount() : 0;
    const int lossPoints = m_rules.scoring == Scoring::Streak ? -1 : 0;
    for (const Seat seat : bothSeats)
        m_tallies[seat].score += unplayed * (seats[seat] ? lossPoints : 1);
    m_forfeited = seats;
    end();
}

int Match::stars(Seat seat) const
{
    return starsFor(m_rules.scoring, m_tallies[seat].streak);
}

int Match::ties() const
{
    return roundCount() - m_tallies[Seat::One].wins - m_tallies[Seat::Two].wins;
}

bool Match::isOver() const
{
    if (m_ended || roundCount() >= maxRounds)
        return true;
    if (m_rules.length != Length::BestOf)
        return roundCount() >= m_rules.count;

    const int one = m_tallies[Seat::One].wins;
    const int two = m_tallies[Seat::Two].wins;
    return std::max(one, two) >= m_rules.winsNeeded() || one + two >= m_rules.count;
}

bool Match::hasMatchPoint(Seat seat) const
{
    const int wins = m_tallies[seat].wins;
    return m_rules.length == Length::BestOf && !isOver() && wins > 0
           && wins + 1 == m_rules.winsNeeded();
}

std::optional<Outcome> Match::result() const
{
    if (!isOver())
        return std::nullopt;
    const auto standing = [this](Seat seat) {
        return m_forfeited[seat] ? -2 * maxRounds : m_tallies[seat].score;
    };
    const int lead = standing(Seat::One) - standing(Seat::Two);
    if (lead == 0)
        return Outcome::Tie;
    return lead > 0 ? Outcome::OneWins : Outcome::TwoWins;
}

} // namespace jokenpo
