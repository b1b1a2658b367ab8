#pragma once

#include "bots/reading/reasoning.h"

namespace jokenpo::mind_reader {

/// What the player did the latest times that a context's situation held. The forecast goes by
/// fading sums of the same rounds; these plain counts are for people to read.
class HabitLog
{
public:
    HabitLog(const Context &context, const Trail &trail);

    /// Call it after each round is added to the trail.
    void follow(const Trail &trail);

    [[nodiscard]] const Context &context() const { return m_table.context(); }

    /// How often the player did what playing `place` now would be, if that beats chance.
    [[nodiscard]] std::optional<Score> recordFor(const Wheel &wheel, Place place) const;

    /// What playing `place` now would be, if the context is simple enough to put into words.
    [[nodiscard]] std::optional<Habit> habitFor(const Trail &trail, Place place) const;

private:
    struct Row
    {
        std::array<std::uint8_t, recordLength> offsets{}; ///< From the origin; the latest first.
        int count = 0;
    };

    [[nodiscard]] bool isSimple() const;

    ContextTable<Row> m_table;
};

} // namespace jokenpo::mind_reader
