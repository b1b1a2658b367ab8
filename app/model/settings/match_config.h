#pragma once

#include "history/stored_match.h"

namespace jokenpo {

/// Everything that is chosen before a match.
struct MatchConfig
{
    Players players;
    MatchRules rules;
    int warmUp = defaultWarmUp;

    static MatchConfig of(const StoredMatch &stored);

    /// Whether the two differ at most in names.
    [[nodiscard]] bool playsLike(const MatchConfig &other) const;

    bool operator==(const MatchConfig &) const = default;
};

} // namespace jokenpo
