#pragma once

#include "history/stored_match.h"

namespace jokenpo {

/// As much of one person's part in one match as a bot may be told.
struct RememberedMatch
{
    /// Empty if there is nothing to remember: the seat is a bot's, the match teaches bots nothing,
    /// or the person has had all its rounds forgotten.
    static std::optional<RememberedMatch> of(const StoredMatch &stored, Seat seat);

    QString personId; ///< As Players::idOf() gives it.
    QString matchId;
    QDateTime started;
    RecordedGame game; ///< At most the latest maxRememberedRounds. Seat one is the person.
};

} // namespace jokenpo
