#pragma once

#include "tournament/match_record.h"
#include "tournament/roster.h"

namespace jokenpo {

/// A finished tournament, whole.
struct Archive
{
    Plan plan;
    Roster roster;
    std::vector<MatchRecord> records;

    /// Compressed JSON. It is part of the history's format: keys may be added, but not changed.
    [[nodiscard]] QByteArray toBytes() const;

    /// Empty if the bytes are no sound archive.
    static std::optional<Archive> fromBytes(const QByteArray &bytes);
};

} // namespace jokenpo
