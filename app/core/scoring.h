#pragma once

#include "core/seat.h"

namespace jokenpo {

enum class Scoring : std::uint8_t { Simple, Streak };

inline constexpr std::array<Scoring, 2> allScorings{Scoring::Simple, Scoring::Streak};

/// The identifier of each Scoring in stored data, in the enum's order.
inline constexpr std::array<const char *, 2> scoringIds{"simple", "streak"};
const char *scoringId(Scoring scoring);

inline constexpr int maxStars = 2;

/// One seat's standing in a match.
struct Tally
{
    int score = 0;
    int wins = 0;
    int streak = 0; ///< Wins in a row, up to the latest round.
    int longestStreak = 0;
    int lastPoints = 0; ///< What the latest round added to the score.

    bool operator==(const Tally &) const = default;
};

/// The stars that `streak` wins in a row earn. Only streak scoring has any.
int starsFor(Scoring scoring, int streak);

void scoreRound(Scoring scoring, Outcome outcome, PerSeat<Tally> &tallies);

} // namespace jokenpo
