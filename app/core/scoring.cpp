#include "core/scoring.h"

#include <algorithm>

namespace jokenpo {

const char *scoringId(Scoring scoring)
{
    return scoringIds.at(static_cast<std::size_t>(scoring));
}

int starsFor(Scoring scoring, int streak)
{
    return scoring == Scoring::Streak ? std::clamp(streak - 1, 0, maxStars) : 0;
}

void scoreRound(Scoring scoring, Outcome outcome, PerSeat<Tally> &tallies)
{
    const std::optional<Seat> winner = winnerOf(outcome);
    for (const Seat seat : bothSeats) {
        Tally &tally = tallies[seat];
        if (winner == seat) {
            ++tally.wins;
            ++tally.streak;
            tally.longestStreak = std::max(tally.longestStreak, tally.streak);
            tally.lastPoints = 1 + starsFor(scoring, tally.streak);
        } else {
            tally.streak = 0;
            tally.lastPoints = winner && scoring == Scoring::Streak ? -1 : 0;
        }
        tally.score += tally.lastPoints;
    }
}

} // namespace jokenpo
