#pragma once

#include "core/progress.h"
#include "tournament/match_record.h"
#include "tournament/roster.h"

namespace jokenpo {

/// Everything about a finished tournament, as the history stores it.
struct Archive
{
    Plan plan;
    Roster roster;
    QList<MatchRecord> records;

    /// Compressed JSON. It is part of the history's format: keys may be added, but not changed.
    [[nodiscard]] QByteArray toBytes() const;

    /// Empty if the bytes are damaged.
    static std::optional<Archive> fromBytes(const QByteArray &bytes, const Progress &progress = {});
};

} // namespace jokenpo
