#include "bots/betting_bot.h"

#include "core/bet.h"

namespace jokenpo {

BettingBot::BettingBot(Variant variant, std::unique_ptr<Bot> forecaster)
    : m_variant(variant)
    , m_forecaster(std::move(forecaster))
{
}

Move BettingBot::choose(Rng &rng) const
{
    return answerTo(m_variant, rng.pick(likeliestMoves(m_variant, forecast())));
}

void BettingBot::observe(Move own, Move opponent)
{
    m_isOpening = false;
    m_forecaster->observe(own, opponent);
}

std::optional<Explanation> BettingBot::explain() const
{
    Explanation explanation{
        .forecast = forecast(), .tactic = Tactic::Opening, .evidence = Reasons{}};
    if (!m_isOpening) {
        explanation.tactic = Tactic::Counter;
        explanation.evidence = m_forecaster->explain().value_or(explanation).evidence;
    }
    for (const Move guess : likeliestMoves(m_variant, explanation.forecast))
        explanation.candidates.push_back(answerTo(m_variant, guess));
    return explanation;
}

std::optional<Forecast> BettingBot::expect() const
{
    return forecast();
}

Forecast BettingBot::forecast() const
{
    const Forecast even = forecastFromCounts(m_variant, {});
    return m_isOpening ? even : m_forecaster->expect().value_or(even);
}

} // namespace jokenpo
