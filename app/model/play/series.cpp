#include "model/play/series.h"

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
    return hasSamePeople() ? m_scores : std::span<const Score>();
}

int Series::wins(Seat seat) const
{
    return static_cast<int>(std::ranges::count_if(
        scores(), [seat](const Score &score) { return winnerOf(score.result) == seat; }));
}

bool Series::hasSamePeople() const
{
    // Somebody who had no name and types one is still the same person.
    const Players &now = m_presenter.config().players;
    return now.mode() == PlayMode::TwoPeople && std::ranges::all_of(bothSeats, [&](Seat seat) {
               return m_players[seat].name().isEmpty() || m_players.idOf(seat) == now.idOf(seat);
           });
}

void Series::addResult()
{
    const Players &players = m_presenter.config().players;
    if (players.mode() != PlayMode::TwoPeople)
        return;
    if (!hasSamePeople())
        m_scores.clear();
    m_players = players;
    const Match &match = m_presenter.shown();
    m_scores.push_back({match.result().value_or(Outcome::Tie),
                        {match.tally(Seat::One).score, match.tally(Seat::Two).score}});
    emit changed();
}

} // namespace jokenpo
