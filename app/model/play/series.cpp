#include "model/play/series.h"

#include "core/bet.h"
#include "text/words.h"

namespace jokenpo {

Series::Series(const Presenter &presenter, QObject *parent)
    : QObject(parent)
    , m_presenter(presenter)
{
    connect(&presenter, &Presenter::finished, this, &Series::addResult);
    for (const auto signal : {&Presenter::begun, &Presenter::relabelled})
        connect(&presenter, signal, this, &Series::changed);
}

std::span<const Series::Score> Series::scores() const
{
    return hasSamePlayers() ? m_scores : std::span<const Score>();
}

int Series::wins(Seat seat) const
{
    return static_cast<int>(std::ranges::count_if(
        scores(), [seat](const Score &score) { return winnerOf(score.result) == seat; }));
}

QString Series::tally() const
{
    if (scores().empty())
        return {};
    if (m_config.isBet())
        return tr("This sitting: you %L1, me %L2").arg(wins(Seat::One)).arg(wins(Seat::Two));
    return tr("Matches: %1").arg(Words::score(wins(Seat::One), wins(Seat::Two)));
}

bool Series::hasSamePlayers() const
{
    const MatchConfig &now = m_presenter.config();
    const Players &before = m_config.players;
    return now.challenge == m_config.challenge && std::ranges::all_of(bothSeats, [&](Seat seat) {
               // Somebody who had no name and types one is still the same person.
               const bool wasUnnamed = before[seat].isPerson() && before[seat].name().isEmpty();
               return (wasUnnamed && now.players[seat].isPerson())
                      || before.idOf(seat) == now.players.idOf(seat);
           });
}

void Series::addResult()
{
    if (!hasSamePlayers())
        m_scores.clear();
    m_config = m_presenter.config();
    const Match &match = m_presenter.shown();
    const Outcome result = m_config.isBet() ? BetScore::of(match, Seat::One).outcome()
                                            : match.result().value_or(Outcome::Tie);
    m_scores.push_back({result, {match.tally(Seat::One).score, match.tally(Seat::Two).score}});
    emit changed();
}

} // namespace jokenpo
