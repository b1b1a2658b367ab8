#include "bots/champion/ensemble.h"

namespace jokenpo::champion {

Ensemble::Ensemble(const MoveCycle &cycle, const GatingWeights &weights)
    : m_experts(cycle)
    , m_stats(cycle)
    , m_gate(cycle, weights)
    , m_cycle(cycle)
    , m_forecast(cycle.uniform())
{
}

void Ensemble::observe(Position own, Position opponent)
{
    m_stats.addRound(votes(), m_forecast, own, opponent);
    m_experts.observe(own, opponent);
    m_stats.updateFeatures(votes());
    m_gate.evaluate(m_stats, votes());
    m_forecast = m_cycle.softmax(m_gate.logits());
}

} // namespace jokenpo::champion
