#include "bots/reading/reading_bot.h"

#include <algorithm>
#include <numeric>

namespace jokenpo {
namespace {

/// Mends the rounding of single precision, so that the chances sum to 1.
Forecast exactly(Forecast chances)
{
    const double sum = std::accumulate(chances.values.begin(), chances.values.end(), 0.0);
    for (double &chance : chances.values)
        chance /= sum;
    return chances;
}

} // namespace

ReadingBot::ReadingBot(const BotSettings &settings)
    : m_wheel(settings.variant)
    , m_guard(m_wheel)
{
}

Move ReadingBot::choose(Rng &rng) const
{
    return m_wheel.moveAt(drawPlace(m_wheel, m_guard.moveChances(forecast()), rng));
}

void ReadingBot::observe(Move own, Move opponent)
{
    m_guard.record(forecast(), m_wheel.placeOf(opponent));
    learn(m_wheel.placeOf(own), m_wheel.placeOf(opponent));
}

std::optional<Explanation> ReadingBot::explain() const
{
    Reasons why = reasons();
    std::ranges::stable_sort(why.parts, std::greater{}, &Reason::strength);
    const Tactic tactic = m_guard.isOn() ? Tactic::Guard : Tactic::Gainful;
    return Explanation{.forecast = exactly(m_wheel.byMove(forecast())),
                       .tactic = m_guard.isOpening() ? Tactic::Opening : tactic,
                       .candidates = likeliestMoves(m_wheel.variant(), moveChances()),
                       .evidence = why};
}

std::optional<Forecast> ReadingBot::expect() const
{
    return exactly(m_wheel.byMove(forecast()));
}

Forecast ReadingBot::moveChances() const
{
    return exactly(m_wheel.byMove(m_guard.moveChances(forecast())));
}

Place drawPlace(const Wheel &wheel, const Scores &chances, Rng &rng)
{
    double rest = rng.fraction();
    Place place = 0;
    for (; place + 1 < wheel.size() && rest >= chances[place]; ++place)
        rest -= chances[place];
    return place;
}

} // namespace jokenpo
