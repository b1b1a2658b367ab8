#include "bots/champion/council.h"

namespace jokenpo::champion {

Council::Council(const Wheel &wheel, const JudgeWeights &weights)
    : m_experts(wheel)
    , m_records(wheel)
    , m_judge(wheel, weights)
    , m_wheel(wheel)
    , m_forecast(wheel.uniform())
{
}

void Council::observe(Place own, Place opponent)
{
    m_records.enter(votes(), m_forecast, own, opponent);
    m_experts.observe(own, opponent);
    m_records.review(votes());
    m_judge.weigh(m_records, votes());
    m_forecast = m_wheel.softmax(m_judge.verdict());
}

} // namespace jokenpo::champion
