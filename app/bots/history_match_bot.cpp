#include "bots/history_match_bot.h"

namespace jokenpo {

void HistoryMatchBot::observe(Move /*own*/, Move opponent)
{
    m_history.push_back(opponent);
    const auto round = static_cast<int>(m_history.size());
    int suffix = m_whole;
    m_whole = static_cast<int>(m_states.size());
    m_states.push_back({.length = round, .endRound = round});
    for (; suffix >= 0 && m_states[suffix].next[opponent] == 0; suffix = m_states[suffix].link)
        m_states[suffix].next[opponent] = m_whole;

    const int repeated = suffix < 0 ? 0 : linkFor(suffix, opponent);
    m_states[m_whole].link = repeated;
    State &run = m_states[repeated];
    m_precedent = {.length = run.length, .endRound = run.endRound};
    run.endRound = round;
}

MoveCounts HistoryMatchBot::votes() const
{
    if (m_precedent.length == 0)
        return {};
    return voteFor(m_history[m_precedent.endRound]);
}

/// Returns the state whose longest sequence is that of `from` followed by `move`. If there is none
/// yet, it is created by splitting an existing state.
int HistoryMatchBot::linkFor(int from, Move move)
{
    const int target = m_states[from].next[move];
    if (m_states[target].length == m_states[from].length + 1)
        return target;

    const auto split = static_cast<int>(m_states.size());
    State shorter = m_states[target];
    shorter.length = m_states[from].length + 1;
    m_states.push_back(shorter);
    m_states[target].link = split;
    for (; from >= 0 && m_states[from].next[move] == target; from = m_states[from].link)
        m_states[from].next[move] = split;
    return split;
}

} // namespace jokenpo
