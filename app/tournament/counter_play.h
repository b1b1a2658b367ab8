#pragma once

#include "bots/table/bot_table.h"

namespace jokenpo {

/// Learns to beat a bot by looking at one cue, and keeps the score that this would have made. Each
/// reply is chosen before the round is seen, so against a random bot the score is only luck.
class CounterPlay
{
public:
    /// The cue is from the bot's side, and is not Cue::Result.
    explicit CounterPlay(TableShape shape);

    /// The bot played `move` after the round `last`.
    void add(LastRound last, Move move);

    [[nodiscard]] TableShape shape() const { return m_shape; }
    [[nodiscard]] int rounds() const { return m_rounds; }
    [[nodiscard]] int wins() const { return m_wins; }
    [[nodiscard]] int losses() const { return m_losses; }

    /// What the bot played in one row of the shape.
    [[nodiscard]] const MoveCounts &moves(int row) const { return m_moves[row]; }

    /// The move that does best against that row. Empty if its edge could be luck.
    [[nodiscard]] std::optional<Move> clearReply(int row) const;

    /// Of these, which go from simple to complex, the first that wins by more than luck and nearly
    /// as much as the best. Null if there is none.
    static const CounterPlay *simplestWinner(std::span<const CounterPlay> candidates);

private:
    [[nodiscard]] int lead() const { return m_wins - m_losses; }
    [[nodiscard]] int leadOf(Move reply, int row) const;
    [[nodiscard]] Move bestReply(int row) const;
    [[nodiscard]] bool isBeyondLuck(int lead, int rounds) const;

    TableShape m_shape;
    std::vector<MoveCounts> m_moves;
    int m_rounds = 0;
    int m_wins = 0;
    int m_losses = 0;
};

} // namespace jokenpo
