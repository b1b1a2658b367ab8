#include "bots/forecasting/claim_checker.h"

#include <algorithm>

namespace jokenpo {
namespace {

void pushLatest(std::vector<Position> &latest, Position position)
{
    if (latest.size() == recordLength)
        latest.pop_back();
    latest.insert(latest.begin(), position);
}

} // namespace

void ClaimChecker::add(Position move, Position faced)
{
    pushLatest(m_moves, move);
    pushLatest(m_faced, faced);
}

void ClaimChecker::check(Reason &reason) const
{
    if (reason.topic != Topic::Favourites && reason.topic != Topic::Rewards)
        return;
    reason.claim = Reason::Claim::Hunch;
    reason.record.reset();
    reason.habit.reset();
    if (reason.topic == Topic::Favourites)
        checkFavourite(reason);
    else
        checkReward(reason);
}

void ClaimChecker::checkFavourite(Reason &reason) const
{
    // One round makes no move a favourite, and none overdue.
    constexpr int minRounds = 2;
    const auto timesPlayed = [&](Position position) {
        return static_cast<int>(std::ranges::count(m_moves, position));
    };
    const auto roundsSince = [&](Position position) {
        return static_cast<int>(std::ranges::find(m_moves, position) - m_moves.begin());
    };

    const Position backed = m_cycle.positionOf(reason.move);
    bool isFavourite = timesPlayed(backed) >= minRounds;
    bool isOverdue = roundsSince(backed) >= minRounds;
    for (Position other = 0; other < m_cycle.size(); ++other) {
        isFavourite = isFavourite && (other == backed || timesPlayed(other) < timesPlayed(backed));
        isOverdue = isOverdue && roundsSince(other) <= roundsSince(backed);
    }
    if (!isFavourite && !isOverdue)
        return;
    reason.claim = isFavourite ? Reason::Claim::Plain : Reason::Claim::Overdue;
    reason.record = isFavourite ? HitCount{timesPlayed(backed), static_cast<int>(m_moves.size())}
                                : HitCount{0, roundsSince(backed)};
    reason.habit = Habit{.action = Habit::Action::Play};
}

void ClaimChecker::checkReward(Reason &reason) const
{
    HitCount wins{0, std::min(rewardRounds, static_cast<int>(m_faced.size()))};
    int lead = 0;
    for (int ago = 0; ago < wins.trials; ++ago) {
        const int result = m_cycle.payoff(m_cycle.positionOf(reason.move), m_faced[ago]);
        wins.hits += result > 0 ? 1 : 0;
        lead += result;
    }
    if (lead == 0)
        return;
    reason.claim = lead > 0 ? Reason::Claim::Plain : Reason::Claim::Overdue;
    reason.record = wins;
}

} // namespace jokenpo
