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

std::optional<Outcome> Match::result() const
{
    if (!isOver())
        return std::nullopt;
    const int lead = m_tallies[Seat::One].score - m_tallies[Seat::Two].score;
    if (lead == 0)
        return Outcome::Tie;
    return lead > 0 ? Outcome::OneWins : Outcome::TwoWins;
}

} // namespace jokenpo
