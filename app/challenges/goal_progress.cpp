#include "challenges/goal_progress.h"

#include "analysis/move_log.h"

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

GoalProgress GoalProgress::of(const Challenge &challenge, const Match &match,
                              const ForecastLog &forecasts)
{
    GoalProgress progress{
        .rounds = match.roundCount(),
        .wins = match.tally(Seat::One).wins,
        .recentWins = bestWinsInWindow(match, match.roundCount()),
        .reads = forecasts.hitRate(std::min(match.roundCount(), forecasts.size())).hits};
    if (challenge.goal == Goal::WinNineInTen) {
        progress.figure = progress.rounds;
        while (bestWinsInWindow(match, progress.figure) < goalWins)
            ++progress.figure;
        progress.isDecided = progress.figure == progress.rounds;
    } else if (challenge.goal == Goal::StayUnread) {
        progress.figure = progress.reads;
    } else if (match.isOver()) {
        progress.figure = challenge.rules.winsNeeded() - progress.wins;
    }
    progress.isDecided |= match.isOver() || challenge.starsFor(progress.figure) == 0;
    return progress;
}

bool tablePasses(const Challenge &challenge, int wins, int losses)
{
    const MatchRules &rules = challenge.rules;
    if (challenge.goal == Goal::WinWithTable)
        return wins >= goalWinShare * rules.count;
    return losses - wins <= MoveLog(rules.variant).chanceLeadBound(rules.count);
}

} // namespace jokenpo
