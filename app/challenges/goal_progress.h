#pragma once

#include "analysis/forecast_log.h"
#include "challenges/challenge.h"
#include "core/match.h"

namespace jokenpo {

/// How far the person in seat one has come in a challenge that is played by hand.
struct GoalProgress
{
    int rounds = 0;
    int wins = 0;
    int recentWins = 0; ///< In the last goalWindow rounds.
    int reads = 0;

    /// The figure that decides the stars, or the best that it can still become.
    int figure = 0;

    /// The goal has been met, or can no longer be.
    bool isDecided = false;

    /// `forecasts` are the opponent's, for at least the match's rounds, or empty if it makes none.
    static GoalProgress of(const Challenge &challenge, const Match &match,
                           const ForecastLog &forecasts);
};

/// Whether a table with this record passes a challenge that is built.
bool tablePasses(const Challenge &challenge, int wins, int losses);

} // namespace jokenpo
