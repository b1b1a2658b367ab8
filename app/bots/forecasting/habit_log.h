#pragma once

#include "bots/forecasting/reasoning.h"

#include <functional>

namespace jokenpo {

/// Remembers what the player did the last `recordLength` times that each situation of a context
/// came up. It supplies the counts that an explanation quotes, and has no effect on the forecast.
class HabitLog
{
public:
    HabitLog(const Context &context, const RecentRounds &recent);

    /// Call this after each round is added to `recent`.
    void update(const RecentRounds &recent);

    /// Call this after `recent` is cleared. The counts are kept.
    void startMatch(const RecentRounds &recent) { m_table.update(recent); }

    [[nodiscard]] const Context &context() const { return m_table.context(); }

    /// Whether a habit in this context can be put into words.
    static bool isSimple(const Context &context);

    /// How often, in the current situation, the player followed the habit that leads to `position`.
    /// Empty unless that is clearly more often than chance.
    [[nodiscard]] std::optional<HitCount> recordFor(const MoveCycle &cycle,
                                                    Position position) const;

    /// The habit that the player would be following by playing `position` now. Empty if the context
    /// cannot be put into words or does not apply yet.
    [[nodiscard]] std::optional<Habit> habitFor(const RecentRounds &recent,
                                                Position position) const;

private:
    struct Row
    {
        /// The player's moves as steps from the context's origin, latest first.
        std::array<std::uint8_t, recordLength> offsets{};
        int count = 0;
    };

    ContextTable<Row> m_table;
};

/// Sets the reason's `record` and `habit` from the log whose context contributes most to the
/// reason's move. `contributionOf` gives that contribution. A habit that can be put into words
/// counts several times over, and nothing is set unless the result exceeds `threshold`.
void attachHabit(Reason &reason, const std::vector<HabitLog> &logs, const RecentRounds &recent,
                 const std::function<float(const Context &)> &contributionOf, float threshold = 0);

} // namespace jokenpo
