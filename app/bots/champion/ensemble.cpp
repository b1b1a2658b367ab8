#include "bots/champion/ensemble.h"

namespace jokenpo::champion {

Ensemble::Ensemble(const MoveCycle &cycle, const GatingWeights &weights)
    : m_ofOpponent(cycle)
    , m_ofSelf(cycle)
    , m_stats(cycle)
    , m_gate(cycle, weights)
    , m_cycle(cycle)
    , m_forecast(cycle.uniform())
{
    for (const SwitcherSet::Config &config : switcherConfigs())
        m_switcherSets.emplace_back(cycle, config);
}

void Ensemble::observe(Position own, Position opponent)
{
    m_stats.addRound(m_votes, m_forecast, own, opponent);

    m_ofOpponent.add(opponent, own);
    m_ofSelf.add(own, opponent);
    castVotes(m_cycle, m_ofOpponent.predictions(), m_ofSelf.predictions(), m_votes);
    for (int nextExpert = 0; SwitcherSet & set : m_switcherSets) {
        set.score(own, opponent);
        nextExpert = set.vote(m_votes, nextExpert);
    }

    m_stats.updateFeatures(m_votes);
    m_gate.evaluate(m_stats, m_votes);
    m_forecast = m_cycle.softmax(m_gate.logits());
}

} // namespace jokenpo::champion
