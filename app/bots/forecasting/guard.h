#pragma once

#include "bots/forecasting/move_cycle.h"

namespace jokenpo {

/// Turns a forecast into probabilities for the bot's own move, and limits how much an opponent who
/// knows those probabilities can gain. While the bot's expected losses exceed a limit, the guard is
/// on and every move is equally likely.
class Guard
{
public:
    explicit Guard(const MoveCycle &cycle)
        : m_cycle(cycle)
    {
    }

    [[nodiscard]] Scores moveChances(const Scores &forecast) const;

    /// Records a round in which the opponent played `actual`. `forecast` is the one made for it.
    void record(const Scores &forecast, Position actual);

    [[nodiscard]] bool isOn() const;

    /// True in the first round, whose move is random so that it differs between matches.
    [[nodiscard]] bool isOpening() const { return m_rounds == 0; }

private:
    MoveCycle m_cycle;
    /// Expected wins minus losses so far, given the bot's move probabilities in each round.
    double m_expectedLead = 0;
    int m_rounds = 0;
};

} // namespace jokenpo
