#include "challenges/goal_progress.h"

#include <algorithm>

namespace jokenpo {
namespace {

/// The person's wins in the window of rounds that ends with round `end`, if they win every round
/// that is still to come.
int bestWinsInWindow(const Match &match, int end)
{
    int wins = 0;
    for (int index = std::max(0, end - goalWindow); index < end; ++index)
        wins += index >= match.roundCount() || match.rounds()[index].outcome == Outcome::OneWins;
    return wins;
}

} // namespace

GoalProgress GoalProgress::of(const Match &match)
{
    GoalProgress progress{bestWinsInWindow(match, match.roundCount()), match.roundCount()};
    while (bestWinsInWindow(match, progress.earliestRound) < goalWins)
        ++progress.earliestRound;
    return progress;
}

} // namespace jokenpo
