#include "bots/champion/experts.h"

#include "bots/champion/switcher_configs.h"

namespace jokenpo::champion {

Experts::Experts(const MoveCycle &cycle)
    : m_ofOpponent(cycle)
    , m_ofSelf(cycle)
    , m_cycle(cycle)
{
    for (const SwitcherSet::Config &config : switcherConfigs())
        m_switcherSets.emplace_back(cycle, config);
}

void Experts::observe(Position own, Position opponent)
{
    m_ofOpponent.add(opponent, own);
    m_ofSelf.add(own, opponent);
    castVotes(m_cycle, m_ofOpponent.tallies(), m_ofSelf.tallies(), m_votes);

    int nextExpert = 0;
    for (SwitcherSet &set : m_switcherSets) {
        set.score(own, opponent);
        nextExpert = set.vote(m_votes, nextExpert);
    }
}

} // namespace jokenpo::champion
