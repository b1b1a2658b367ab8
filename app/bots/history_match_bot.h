#pragma once

#include "bots/guessing_bot.h"

namespace jokenpo {

/// Finds the longest sequence of the opponent's latest moves that they have also played earlier,
/// and expects the move that followed it then.
class HistoryMatchBot final : public GuessingBot
{
public:
    using GuessingBot::GuessingBot;

    void observe(Move own, Move opponent) override;

private:
    /// A state of a suffix automaton (Blumer et al., 1985), which finds that sequence in constant
    /// amortised time. A state represents all the sequences that end in the same set of rounds.
    struct State
    {
        int length = 0;    ///< The length of its longest sequence.
        int link = -1;     ///< The state of the longest suffix that ends in more rounds.
        int endRound = 0;  ///< One of the rounds in which its sequences end.
        PerMove<int> next; ///< The state that each move leads to, or 0 for none.
    };

    [[nodiscard]] MoveCounts votes() const override;
    [[nodiscard]] Evidence evidence() const override { return m_precedent; }
    int linkFor(int from, Move move);

    std::vector<Move> m_history;
    std::vector<State> m_states{State{}};
    int m_whole = 0; ///< The state of the whole history.
    Precedent m_precedent;
};

} // namespace jokenpo
