#include "bots/forecasting/reasoning.h"

#include <algorithm>
#include <cmath>

namespace jokenpo {
namespace {

void checkFavourite(Reason &reason, const RecordedGame &latest)
{
    // One round makes no move a favourite, and none overdue.
    constexpr int minRounds = 2;
    MoveCounts timesPlayed;
    MoveCounts roundsSince;
    for (const PerSeat<Move> &round : latest.rounds) {
        ++timesPlayed[round[Seat::One]];
        for (const Move move : movesOf(latest.variant))
            roundsSince[move] = move == round[Seat::One] ? 0 : roundsSince[move] + 1;
    }

    const int times = timesPlayed[reason.move];
    const int wait = roundsSince[reason.move];
    const bool isFavourite = times >= minRounds && times == std::ranges::max(timesPlayed.values)
                             && std::ranges::count(timesPlayed.values, times) == 1;
    const bool isOverdue = wait >= minRounds && wait == std::ranges::max(roundsSince.values);
    if (!isFavourite && !isOverdue)
        return;
    reason.claim = isFavourite ? Reason::Claim::Plain : Reason::Claim::Overdue;
    reason.record = isFavourite ? HitCount{times, totalOf(timesPlayed)} : HitCount{0, wait};
    reason.habit = Habit{.action = Habit::Action::Play};
}

void checkReward(Reason &reason, const RecordedGame &latest)
{
    constexpr int rewardRounds = 10;
    HitCount wins{0, std::min(rewardRounds, static_cast<int>(latest.rounds.size()))};
    int lead = 0;
    for (const PerSeat<Move> &round : std::span(latest.rounds).last(wins.trials)) {
        const int result = payoff(latest.variant, reason.move, round[Seat::Two]);
        wins.hits += result > 0 ? 1 : 0;
        lead += result;
    }
    if (lead == 0)
        return;
    reason.claim = lead > 0 ? Reason::Claim::Plain : Reason::Claim::Overdue;
    reason.record = wins;
}

} // namespace

Topic topicOf(const Context &context)
{
    if (context.results > 0)
        return Topic::Results;
    if (context.faced > 0 || context.from.field == RoundField::Faced)
        return Topic::Replies;
    return context == Context{} ? Topic::Favourites : Topic::Sequences;
}

std::vector<Reason> reasonsFrom(const MoveCycle &cycle, const PerTopic<Scores> &contributions,
                                Move expected)
{
    constexpr float negligible = 1e-6F;
    std::vector<Reason> reasons;
    for (std::size_t topic = 0; topic < topicCount; ++topic) {
        const Scores contribution = cycle.centred(contributions.values[topic]);
        const Position position = contribution[cycle.positionOf(expected)] > negligible
                                      ? cycle.positionOf(expected)
                                      : cycle.argmax(contribution);
        if (contribution[position] > negligible)
            reasons.push_back(
                {static_cast<Topic>(topic), cycle.byMove(contribution), cycle.moveAt(position)});
    }
    std::ranges::stable_sort(reasons, std::greater{},
                             [&](const Reason &reason) { return reason.contribution[expected]; });
    return reasons;
}

void checkClaim(Reason &reason, const RecordedGame &latest)
{
    if (reason.topic != Topic::Favourites && reason.topic != Topic::Rewards)
        return;
    reason.claim = Reason::Claim::Hunch;
    reason.record.reset();
    reason.habit.reset();
    if (reason.topic == Topic::Favourites)
        checkFavourite(reason, latest);
    else
        checkReward(reason, latest);
}

bool beatsChance(const HitCount &record, float chance)
{
    const auto trials = static_cast<float>(record.trials);
    return record.hits > 1
           && static_cast<float>(record.hits) > chance * trials + std::sqrt(trials) / 2;
}

} // namespace jokenpo
