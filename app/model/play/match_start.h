#pragma once

#include "core/progress.h"
#include "model/settings/match_config.h"
#include "players/bot_factory.h"

namespace jokenpo {

/// All that is needed to put a match on the screen, whether new or resumed.
struct MatchStart
{
    static MatchStart fresh(const MatchConfig &config, Seed seed);

    /// Tells new bots every round of the stored match. That can take seconds, so it belongs in a
    /// Task. An imported match has no seed, and gets `fallbackSeed`.
    static MatchStart resuming(const StoredMatch &stored, Seed fallbackSeed,
                               const Progress &progress);

    [[nodiscard]] SeatingOptions seatingOf(Seat seat) const;

    MatchConfig config;
    Seed seed = 0;
    Match match; ///< The rounds so far.
    bool isAssisted = false;

    /// The bots that run in this process. An external bot is seated later, on its own thread.
    PerSeat<std::unique_ptr<SeatedBot>> bots;
};

} // namespace jokenpo
