#pragma once

#include "bots/forecasting/move_cycle.h"
#include "core/scoring.h"

namespace jokenpo {

/// The limit on a bot's expected losses minus wins is `base` + `perRound` × the rounds played.
struct LossLimit
{
    double base = 0;
    double perRound = 0;
};

/// Turns a forecast into probabilities for the bot's own move, and limits how much an opponent who
/// knows those probabilities can gain. While the bot's expected deficit in wins or in points
/// exceeds a limit, the guard is on and every move is equally likely.
class Guard
{
public:
    Guard(const MoveCycle &cycle, const LossLimit &limit, Scoring scoring)
        : m_cycle(cycle)
        , m_limit(limit)
        , m_scoring(scoring)
    {
    }

    [[nodiscard]] Scores moveChances(const Scores &forecast) const;

    /// Records a finished round. `forecast` is the one made for it.
    void record(const Scores &forecast, Position own, Position opponent);

    [[nodiscard]] bool isOn() const;

    /// True in the first round, whose move is random so that it differs between matches.
    [[nodiscard]] bool isOpening() const { return m_rounds == 0; }

private:
    /// The tallies after a round with these moves. The bot has seat one.
    [[nodiscard]] PerSeat<Tally> talliesAfter(Position own, Position opponent) const;

    MoveCycle m_cycle;
    LossLimit m_limit;
    Scoring m_scoring;
    PerSeat<Tally> m_tallies;
    // The bot's lead so far, in wins and in points, as expected from its move probabilities. Rounds
    // with the guard on are left out, since only luck decides them, unless they can extend a streak
    // that the opponent began before.
    double m_expectedLead = 0;
    double m_expectedPointLead = 0;
    bool m_isStreakCounted = false;
    int m_rounds = 0;
};

} // namespace jokenpo
