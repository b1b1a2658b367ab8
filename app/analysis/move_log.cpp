#include "analysis/move_log.h"

#include <cmath>
#include <span>

namespace jokenpo {

MoveLog::MoveLog(Variant variant)
    : m_variant(variant)
{
}

void MoveLog::startGame()
{
    m_now = {};
    ++m_games;
}

void MoveLog::add(Move move, Move faced)
{
    std::size_t key = 0;
    for (const std::optional<Move> &field : {m_now.beforeLast, m_now.last, m_now.faced})
        key = key * valuesPerField + (field ? static_cast<std::size_t>(*field) + 1 : 0);
    if (m_entryNumbers[key] == 0) {
        m_entries.push_back({m_now});
        m_entryNumbers[key] = static_cast<std::uint8_t>(m_entries.size());
    }
    ++m_entries[m_entryNumbers[key] - 1].next[move];

    m_now = {m_now.last, move, faced};
    m_leads.push_back((m_leads.empty() ? 0 : m_leads.back()) + payoff(m_variant, move, faced));
}

MoveCounts MoveLog::after(const Filter &filter) const
{
    MoveCounts counts;
    for (const Entry &entry : m_entries) {
        for (const Move move : movesOf(m_variant))
            counts[move] += filter(entry.context) ? entry.next[move] : 0;
    }
    return counts;
}

double MoveLog::chanceLeadBound(double rounds) const
{
    return 1.96 * std::sqrt(rounds * (1 - chanceLevel(m_variant)));
}

void addGame(MoveLog &log, const Match &match, Seat seat, int firstRound)
{
    if (firstRound > 0 && firstRound >= match.roundCount())
        return;
    log.startGame();
    for (const Round &round : std::span(match.rounds()).subspan(firstRound))
        log.add(round.moves[seat], round.moves[opponentOf(seat)]);
}

} // namespace jokenpo
