#include "bots/champion/experts.h"

#include "bots/champion/switchers.h"

namespace jokenpo::champion {

Experts::Experts(const Wheel &wheel)
    : m_ofOpponent(wheel)
    , m_ofSelf(wheel)
    , m_wheel(wheel)
{
    for (const League::Rules &rules : switcherLeagues())
        m_leagues.emplace_back(wheel, rules);
}

void Experts::observe(Place own, Place opponent)
{
    m_ofOpponent.add(opponent, own);
    m_ofSelf.add(own, opponent);
    castVotes(m_wheel, m_ofOpponent.tallies(), m_ofSelf.tallies(), m_votes);

    int seat = 0;
    for (League &league : m_leagues) {
        league.score(own, opponent);
        seat = league.vote(m_votes, seat);
    }
}

} // namespace jokenpo::champion
