#pragma once

#include "bots/forecasting/reasoning.h"

#include <functional>

namespace jokenpo {

/// What the player did the latest times that a context's situation held. The forecast goes by other
/// sums of the same rounds; these plain counts are for people to read.
class HabitLog
{
public:
    HabitLog(const Context &context, const RecentRounds &recent);

    /// Call it after each round is added to the trail.
    void update(const RecentRounds &recent);

    [[nodiscard]] const Context &context() const { return m_table.context(); }

    /// Whether a habit in this context can be put into words.
    static bool isSimple(const Context &context);

    /// How often the player did what playing `place` now would be, if that beats chance.
    [[nodiscard]] std::optional<Score> recordFor(const MoveCycle &cycle, Position position) const;

    /// What playing `place` now would be, if the context is simple enough to put into words.
    [[nodiscard]] std::optional<Habit> habitFor(const RecentRounds &recent,
                                                Position position) const;

private:
    struct Row
    {
        std::array<std::uint8_t, recordLength> offsets{}; ///< From the origin; the latest first.
        int count = 0;
    };

    ContextTable<Row> m_table;
};

/// Gives the reason the record of the habit that does most for its move, preferring one that can
/// be put simply. `pushOf` is what a context adds to that move, and a push of `least` or less is
/// passed over.
void attachHabit(Reason &reason, const std::vector<HabitLog> &logs, const RecentRounds &recent,
                 const std::function<float(const Context &)> &contributionOf, float threshold = 0);

} // namespace jokenpo
