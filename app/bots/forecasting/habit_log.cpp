#include "bots/forecasting/habit_log.h"

#include <algorithm>

namespace jokenpo {

HabitLog::HabitLog(const MoveCycle &cycle)
    : m_recent(cycle)
    , m_latest{cycle.variant()}
{
}

void HabitLog::add(Position move, Position faced)
{
    const MoveCycle &cycle = m_recent.cycle();
    m_recent.add(move, faced);
    for (Table &table : m_tables) {
        if (table.applies()) {
            Row &row = table.row();
            std::ranges::rotate(row.offsets, row.offsets.end() - 1);
            row.offsets.front() = static_cast<std::uint8_t>(cycle.distance(table.origin(), move));
            row.count = std::min(row.count + 1, recordLength);
        }
        table.update(m_recent);
    }
    if (m_latest.rounds.size() == recordLength)
        m_latest.rounds.erase(m_latest.rounds.begin());
    m_latest.rounds.push_back({cycle.moveAt(move), cycle.moveAt(faced)});
}

void HabitLog::startMatch()
{
    m_recent.clear();
    for (Table &table : m_tables)
        table.update(m_recent);
}

/// How often, when the context had its current value, the player followed the habit that leads to
/// `position`. Empty unless that is clearly more often than chance.
std::optional<HitCount> HabitLog::recordFor(const Table &table, Position position) const
{
    const MoveCycle &cycle = m_recent.cycle();
    // With five moves, two different moves fit a habit such as "beats the last move".
    const Position wanted = cycle.distance(table.origin(), position);
    const bool isRelative = isSimple(table.context()) && table.context().from.ago > 0;
    const auto isSame = [&](Position offset) {
        return isRelative ? cycle.payoff(offset, 0) == cycle.payoff(wanted, 0) : offset == wanted;
    };
    float chance = 0;
    for (Position offset = 0; offset < cycle.size(); ++offset)
        chance += isSame(offset) ? cycle.uniformChance() : 0;

    const Row &row = table.row();
    const auto hits = std::count_if(row.offsets.begin(), row.offsets.begin() + row.count, isSame);
    const HitCount record{static_cast<int>(hits), row.count};
    return beatsChance(record, chance) ? std::optional(record) : std::nullopt;
}

/// The habit that the player would be following by playing `position` now. Empty if the context
/// cannot be put into words.
std::optional<Habit> HabitLog::habitFor(const Table &table, Position position) const
{
    using enum Habit::Action;
    const Context &context = table.context();
    if (!isSimple(context))
        return std::nullopt;

    const MoveCycle &cycle = m_recent.cycle();
    const int relation = cycle.payoff(position, table.origin()) + 1;
    Habit habit;
    if (context.from == lastMove)
        habit.action = std::array{LoseToOwn, Repeat, BeatOwn}[relation];
    if (context.from == lastFaced)
        habit.action = std::array{LoseToFaced, CopyFaced, BeatFaced}[relation];
    for (int ago = context.moves; ago > 0; --ago)
        habit.afterMoves.push_back(cycle.moveAt(m_recent.at(RoundField::Move, ago)));
    if (context.faced > 0)
        habit.afterFacing = cycle.moveAt(m_recent.at(RoundField::Faced, 1));
    if (context.results > 0)
        habit.afterPayoff = m_recent.at(RoundField::Result, 1) - 1;

    // With three moves, the last result and the step also determine how the new move relates to the
    // move last faced. Prefer that description when the new move beats it.
    const bool wouldHaveWon = cycle.payoff(position, m_recent.at(RoundField::Faced, 1)) > 0;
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

void HabitLog::describe(Reason &reason, const std::function<float(const Context &)> &contributionOf,
                        float threshold) const
{
    constexpr float simplicityFactor = 4;
    const Position position = m_recent.cycle().positionOf(reason.move);
    for (const Table &table : m_tables) {
        if (!table.applies() || topicOf(table.context()) != reason.topic)
            continue;
        const std::optional<HitCount> record = recordFor(table, position);
        if (!record)
            continue;
        const std::optional<Habit> habit = habitFor(table, position);
        const float priority = (habit ? simplicityFactor : 1) * contributionOf(table.context());
        if (priority > threshold) {
            threshold = priority;
            reason.record = record;
            reason.habit = habit;
        }
    }
    checkClaim(reason, m_latest);
}

} // namespace jokenpo
