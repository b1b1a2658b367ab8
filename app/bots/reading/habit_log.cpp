#include "bots/reading/habit_log.h"

#include <algorithm>

namespace jokenpo {

HabitLog::HabitLog(const Context &context, const Trail &trail)
    : m_table(context, trail)
{
}

void HabitLog::follow(const Trail &trail)
{
    if (m_table.applies()) {
        Row &row = m_table.row();
        std::ranges::rotate(row.offsets, row.offsets.end() - 1);
        row.offsets.front() = static_cast<std::uint8_t>(
            trail.wheel().distance(m_table.origin(), trail.at(Cue::Move, 1)));
        row.count = std::min(row.count + 1, recordLength);
    }
    m_table.follow(trail);
}

std::optional<Score> HabitLog::recordFor(const Wheel &wheel, Place place) const
{
    // With five moves a deed such as "beats the last move" has two ways to be done.
    const Place wanted = wheel.distance(m_table.origin(), place);
    const bool isDeed = isSimple(context()) && context().from.ago > 0;
    const auto isSame = [&](Place offset) {
        return isDeed ? wheel.payoff(offset, 0) == wheel.payoff(wanted, 0) : offset == wanted;
    };
    float chance = 0;
    for (Place offset = 0; offset < wheel.size(); ++offset)
        chance += isSame(offset) ? wheel.chance() : 0;

    const Row &row = m_table.row();
    const auto hits = std::count_if(row.offsets.begin(), row.offsets.begin() + row.count, isSame);
    const Score record{static_cast<int>(hits), row.count};
    return beatsChance(record, chance) ? std::optional(record) : std::nullopt;
}

std::optional<Habit> HabitLog::habitFor(const Trail &trail, Place place) const
{
    using enum Habit::Action;
    if (!m_table.applies() || !isSimple(context()))
        return std::nullopt;

    const Wheel &wheel = trail.wheel();
    const int relation = wheel.payoff(place, m_table.origin()) + 1;
    Habit habit;
    if (context().from == lastMove)
        habit.action = std::array{LoseToOwn, Repeat, BeatOwn}[relation];
    if (context().from == lastFaced)
        habit.action = std::array{LoseToFaced, CopyFaced, BeatFaced}[relation];
    for (int ago = context().moves; ago > 0; --ago)
        habit.afterMoves.push_back(wheel.moveAt(trail.at(Cue::Move, ago)));
    if (context().faced > 0)
        habit.afterFacing = wheel.moveAt(trail.at(Cue::Faced, 1));
    if (context().results > 0)
        habit.afterPayoff = trail.at(Cue::Result, 1) - 1;

    // With three moves the result and the step fix the move's bearing on the one faced as well.
    const bool wouldHaveWon = wheel.payoff(place, trail.at(Cue::Faced, 1)) > 0;
    if (wheel.size() == 3 && habit.afterPayoff && wouldHaveWon
        && (habit.action == BeatOwn || habit.action == LoseToOwn))
        habit.action = BeatFaced;
    return habit;
}

bool HabitLog::isSimple(const Context &context)
{
    return !context.delayed && context.moves <= 3 && context.from.ago <= 1 && context.faced <= 1
           && context.results <= 1 && context.steps + context.replies + context.facedSteps == 0;
}

void quoteHabit(Reason &reason, const std::vector<HabitLog> &logs, const Trail &trail,
                const std::function<float(const Context &)> &pushOf, float least)
{
    constexpr float worthOfSimplicity = 4;
    const Place place = trail.wheel().placeOf(reason.move);
    for (const HabitLog &log : logs) {
        const std::optional<Score> record = log.recordFor(trail.wheel(), place);
        if (!record || topicOf(log.context()) != reason.topic)
            continue;
        const std::optional<Habit> habit = log.habitFor(trail, place);
        if (const float worth = (habit ? worthOfSimplicity : 1) * pushOf(log.context());
            worth > least) {
            least = worth;
            reason.record = record;
            reason.habit = habit;
        }
    }
}

} // namespace jokenpo
