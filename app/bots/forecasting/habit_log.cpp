#include "bots/forecasting/habit_log.h"

#include <algorithm>

namespace jokenpo {

HabitLog::HabitLog(const Context &context, const RecentRounds &recent)
    : m_table(context, recent)
{
}

void HabitLog::update(const RecentRounds &recent)
{
    if (m_table.applies()) {
        Row &row = m_table.row();
        std::ranges::rotate(row.offsets, row.offsets.end() - 1);
        row.offsets.front() = static_cast<std::uint8_t>(
            recent.cycle().distance(m_table.origin(), recent.at(RoundField::Move, 1)));
        row.count = std::min(row.count + 1, recordLength);
    }
    m_table.update(recent);
}

std::optional<HitCount> HabitLog::recordFor(const MoveCycle &cycle, Position position) const
{
    if (!m_table.applies())
        return std::nullopt;

    // With five moves, two different moves fit a habit such as "beats the last move".
    const Position wanted = cycle.distance(m_table.origin(), position);
    const bool isRelative = isSimple(context()) && context().from.ago > 0;
    const auto isSame = [&](Position offset) {
        return isRelative ? cycle.payoff(offset, 0) == cycle.payoff(wanted, 0) : offset == wanted;
    };
    float chance = 0;
    for (Position offset = 0; offset < cycle.size(); ++offset)
        chance += isSame(offset) ? cycle.uniformChance() : 0;

    const Row &row = m_table.row();
    const auto hits = std::count_if(row.offsets.begin(), row.offsets.begin() + row.count, isSame);
    const HitCount record{static_cast<int>(hits), row.count};
    return beatsChance(record, chance) ? std::optional(record) : std::nullopt;
}

std::optional<Habit> HabitLog::habitFor(const RecentRounds &recent, Position position) const
{
    using enum Habit::Action;
    if (!m_table.applies() || !isSimple(context()))
        return std::nullopt;

    const MoveCycle &cycle = recent.cycle();
    const int relation = cycle.payoff(position, m_table.origin()) + 1;
    Habit habit;
    if (context().from == lastMove)
        habit.action = std::array{LoseToOwn, Repeat, BeatOwn}[relation];
    if (context().from == lastFaced)
        habit.action = std::array{LoseToFaced, CopyFaced, BeatFaced}[relation];
    for (int ago = context().moves; ago > 0; --ago)
        habit.afterMoves.push_back(cycle.moveAt(recent.at(RoundField::Move, ago)));
    if (context().faced > 0)
        habit.afterFacing = cycle.moveAt(recent.at(RoundField::Faced, 1));
    if (context().results > 0)
        habit.afterPayoff = recent.at(RoundField::Result, 1) - 1;

    // With three moves, the last result and the step also determine how the new move relates to the
    // move last faced. Prefer that description when the new move beats it.
    const bool wouldHaveWon = cycle.payoff(position, recent.at(RoundField::Faced, 1)) > 0;
    if (cycle.size() == 3 && habit.afterPayoff && wouldHaveWon
        && (habit.action == BeatOwn || habit.action == LoseToOwn))
        habit.action = BeatFaced;
    return habit;
}

bool HabitLog::isSimple(const Context &context)
{
    return !context.delayed && context.moves <= 3 && context.from.ago <= 1 && context.faced <= 1
           && context.results <= 1 && context.steps + context.replies + context.facedSteps == 0;
}

void attachHabit(Reason &reason, const std::vector<HabitLog> &logs, const RecentRounds &recent,
                 const std::function<float(const Context &)> &contributionOf, float threshold)
{
    constexpr float simplicityFactor = 4;
    const Position position = recent.cycle().positionOf(reason.move);
    for (const HabitLog &log : logs) {
        const std::optional<HitCount> record = log.recordFor(recent.cycle(), position);
        if (!record || topicOf(log.context()) != reason.topic)
            continue;
        const std::optional<Habit> habit = log.habitFor(recent, position);
        if (const float priority = (habit ? simplicityFactor : 1) * contributionOf(log.context());
            priority > threshold) {
            threshold = priority;
            reason.record = record;
            reason.habit = habit;
        }
    }
}

} // namespace jokenpo
