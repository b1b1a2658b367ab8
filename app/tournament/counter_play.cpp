#include "tournament/counter_play.h"

#include <algorithm>
#include <cmath>

namespace jokenpo {

CounterPlay::CounterPlay(TableShape shape)
    : m_shape(shape)
    , m_moves(shape.rowCount())
{
}

void CounterPlay::add(LastRound last, Move move)
{
    const int row = m_shape.rowAfter(last);
    const int result = payoff(m_shape.variant, bestReply(row), move);
    ++m_rounds;
    m_wins += result > 0 ? 1 : 0;
    m_losses += result < 0 ? 1 : 0;
    ++m_moves[row][move];
}

std::optional<Move> CounterPlay::clearReply(int row) const
{
    const Move reply = bestReply(row);
    if (!isBeyondLuck(leadOf(reply, row), totalOf(m_moves[row])))
        return std::nullopt;
    return reply;
}

const CounterPlay *CounterPlay::simplestWinner(std::span<const CounterPlay> candidates)
{
    constexpr double nearly = 0.9;
    int bestLead = 0;
    for (const CounterPlay &play : candidates)
        bestLead = std::max(bestLead, play.lead());
    const auto found = std::ranges::find_if(candidates, [&](const CounterPlay &play) {
        return play.lead() >= nearly * bestLead && play.isBeyondLuck(play.lead(), play.m_rounds);
    });
    return found == candidates.end() ? nullptr : &*found;
}

int CounterPlay::leadOf(Move reply, int row) const
{
    int sum = 0;
    for (const Move move : movesOf(m_shape.variant))
        sum += m_moves[row][move] * payoff(m_shape.variant, reply, move);
    return sum;
}

Move CounterPlay::bestReply(int row) const
{
    return std::ranges::max(movesOf(m_shape.variant), {},
                            [&](Move reply) { return leadOf(reply, row); });
}

bool CounterPlay::isBeyondLuck(int lead, int rounds) const
{
    // Luck goes this far 1 time in 160, which leaves room for trying several cues or replies.
    constexpr double deviations = 2.5;
    return lead > deviations * std::sqrt(rounds * (1 - chanceLevel(m_shape.variant)));
}

} // namespace jokenpo
