#include "history/remembered_match.h"

namespace jokenpo {

std::optional<RememberedMatch> RememberedMatch::of(const StoredMatch &stored, Seat seat)
{
    const MatchInfo &info = stored.info;
    const int end = stored.match.roundCount();
    const int first = std::max(info.forgotten[seat], end - maxRememberedRounds);
    if (!info.players[seat].isPerson() || !info.teachesBots() || first >= end)
        return std::nullopt;

    RememberedMatch remembered{
        info.players.idOf(seat), info.id, info.started, {stored.match.rules().variant}};
    for (const Round &round : std::span(stored.match.rounds()).subspan(first))
        remembered.game.rounds.push_back({round.moves[seat], round.moves[opponentOf(seat)]});
    return remembered;
}

} // namespace jokenpo
