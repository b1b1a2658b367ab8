#include "bots/forecasting/forecasting_bot.h"

#include <numeric>

namespace jokenpo {
namespace {

/// Rescales the probabilities to sum to 1, which removes single-precision rounding error.
Forecast normalised(Forecast chances)
{
    const double sum = std::accumulate(chances.values.begin(), chances.values.end(), 0.0);
    for (double &chance : chances.values)
        chance /= sum;
    return chances;
}

} // namespace

ForecastingBot::ForecastingBot(const BotSettings &settings, const LossLimit &limit)
    : m_cycle(settings.variant)
    , m_guard(m_cycle, limit, settings.scoring)
{
}

Move ForecastingBot::choose(Rng &rng) const
{
    return m_cycle.moveAt(drawPosition(m_cycle, m_guard.moveChances(forecast()), rng));
}

void ForecastingBot::observe(Move own, Move opponent)
{
    m_guard.record(forecast(), m_cycle.positionOf(own), m_cycle.positionOf(opponent));
    learn(m_cycle.positionOf(own), m_cycle.positionOf(opponent));
}

std::optional<Explanation> ForecastingBot::explain() const
{
    const Forecast chances = normalised(m_cycle.byMove(forecast()));
    const Move expected = likeliestMoves(m_cycle.variant(), chances).front();
    const Tactic tactic = m_guard.isOn() ? Tactic::Guard : Tactic::BestPayoff;
    return Explanation{.forecast = chances,
                       .tactic = m_guard.isOpening() ? Tactic::Opening : tactic,
                       .candidates = likeliestMoves(m_cycle.variant(), moveChances()),
                       .evidence = reasons(expected)};
}

std::optional<Forecast> ForecastingBot::expect() const
{
    return normalised(m_cycle.byMove(forecast()));
}

Forecast ForecastingBot::moveChances() const
{
    return normalised(m_cycle.byMove(m_guard.moveChances(forecast())));
}

Position drawPosition(const MoveCycle &cycle, const Scores &chances, Rng &rng)
{
    double rest = rng.fraction();
    Position position = 0;
    for (; position + 1 < cycle.size() && rest >= chances[position]; ++position)
        rest -= chances[position];
    return position;
}

} // namespace jokenpo
