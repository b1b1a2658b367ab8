#include "analysis/forecast_track.h"

#include "core/bet.h"

#include <algorithm>

namespace jokenpo {

ForecastTrack::ForecastTrack(std::unique_ptr<Bot> bot, Variant variant, Seat subject,
                             int maxExplanations, bool isBet)
    : m_bot(std::move(bot))
    , m_variant(variant)
    , m_isBet(isBet)
    , m_subject(subject)
    , m_maxExplanations(maxExplanations)
    , m_explanations(1)
{
    refresh();
}

void ForecastTrack::feed(std::span<const Round> rounds, const Progress &progress)
{
    while (m_log.size() < std::ssize(rounds)) {
        progress.report(m_log.size(), std::ssize(rounds));
        const PerSeat<Move> moves = rounds[m_log.size()].moves;
        const Forecast &forecast = m_explanations.back().forecast;
        m_log.add(forecast,
                  m_isBet ? guessBehind(m_variant, moves[opponentOf(m_subject)])
                          : guessFrom(m_variant, forecast),
                  moves[m_subject]);
        m_bot->observe(moves[opponentOf(m_subject)], moves[m_subject]);

        const bool willBeKept = std::ssize(rounds) - m_log.size() < m_maxExplanations;
        m_explanations.push_back(willBeKept ? explain()
                                            : Explanation{m_bot->expect().value_or(Forecast{})});
        if (std::ssize(m_explanations) > m_maxExplanations)
            m_explanations.pop_front();
    }
}

void ForecastTrack::replaceBot(std::unique_ptr<Bot> bot, std::span<const Round> knownRounds)
{
    m_bot = std::move(bot);
    m_firstKnownRound = m_log.size() - static_cast<int>(knownRounds.size());
    for (const Round &round : knownRounds)
        m_bot->observe(round.moves[opponentOf(m_subject)], round.moves[m_subject]);
    refresh();
}

void ForecastTrack::refresh()
{
    m_explanations.back() = explain();
}

int ForecastTrack::firstExplained() const
{
    return m_log.size() + 1 - static_cast<int>(m_explanations.size());
}

const Explanation &ForecastTrack::explanation(int roundIndex) const
{
    return m_explanations[std::clamp(roundIndex, firstExplained(), m_log.size())
                          - firstExplained()];
}

Explanation ForecastTrack::explain() const
{
    Explanation explanation = m_bot->explain().value_or(Explanation{});
    // The bot counts its warm-up from its own first round, and the match from round one.
    if (explanation.warmUp > 0)
        explanation.warmUp += m_firstKnownRound;
    return explanation;
}

} // namespace jokenpo
