#pragma once

#include "bots/forecasting/reasoning.h"

#include <functional>

namespace jokenpo {

/// Keeps what the player has lately done, overall and in each of some contexts. It supplies the
/// counts that an explanation quotes, and has no effect on the forecast.
class HabitLog
{
public:
    explicit HabitLog(const MoveCycle &cycle);

    /// Adds a context. Call this before the first round.
    void track(const Context &context) { m_tables.emplace_back(context, m_recent); }

    /// Adds a round in which the player played `move` against `faced`.
    void add(Position move, Position faced);

    /// Begins another match against the same player. The counts are kept.
    void startMatch();

    /// Sets the reason's `record` and `habit` from the context that contributes most to its move,
    /// if that is more than `threshold`, and then calls checkClaim(). `contributionOf` gives each
    /// context's contribution, which is multiplied for a habit that can be put into words.
    void describe(Reason &reason, const std::function<float(const Context &)> &contributionOf,
                  float threshold = 0) const;

    /// Whether a habit in this context can be put into words.
    static bool isSimple(const Context &context);

private:
    /// What the player did the last `recordLength` times that a context had one value.
    struct Row
    {
        /// Their moves as steps from the context's origin, latest first.
        std::array<std::uint8_t, recordLength> offsets{};
        int count = 0;
    };
    using Table = ContextTable<Row>;

    [[nodiscard]] std::optional<HitCount> recordFor(const Table &table, Position position) const;
    [[nodiscard]] std::optional<Habit> habitFor(const Table &table, Position position) const;

    RecentRounds m_recent;
    std::vector<Table> m_tables;
    RecordedGame m_latest; ///< The last `recordLength` rounds, even of earlier matches.
};

} // namespace jokenpo
