#pragma once

#include "core/progress.h"
#include "tournament/match_record.h"
#include "tournament/roster.h"

namespace jokenpo {

/// Everything about a tournament, finished or not, as the history stores it.
struct Archive
{
    Plan plan;
    Roster roster;
    QList<MatchRecord> records;
    qsizetype logSize = 0; ///< The characters of log that add() has kept.

    /// Every match is held in memory, so there are limits that a plain run does not have.
    static constexpr qint64 maxMatches = 50'000;
    static constexpr qint64 maxRoundsInAll = 10'000'000;
    static bool canHold(const Plan &plan);

    [[nodiscard]] bool isComplete() const { return records.size() >= plan.matchCount(); }

    /// Once the logs have used up their budget, later ones keep only their ends.
    void add(MatchRecord record);

    /// Compressed JSON. It is part of the history's format: keys may be added, but not changed.
    [[nodiscard]] QByteArray toBytes() const;

    /// Empty if the bytes are damaged.
    static std::optional<Archive> fromBytes(const QByteArray &bytes, const Progress &progress = {});
};

} // namespace jokenpo
