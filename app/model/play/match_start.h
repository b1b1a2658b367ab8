#pragma once

#include "core/progress.h"
#include "model/settings/match_config.h"
#include "players/bot_factory.h"

namespace jokenpo {

/// All that is needed to put a match on the screen, whether new or resumed.
struct MatchStart
{
    /// Reads a table bot's file again, as an external bot's is run again for each match.
    static MatchStart fresh(const MatchConfig &config, Seed seed);

    /// Tells new bots the rounds of the stored match. That can take seconds, so it belongs in a
    /// Task. An imported match has no seed, and gets `fallbackSeed`.
    static MatchStart resuming(const StoredMatch &stored, Seed fallbackSeed,
                               const Progress &progress);

    [[nodiscard]] SeatingOptions seatingOf(Seat seat) const;

    /// Fills `bots` with new ones, which know what `match` and `memory` say that they know.
    void makeInProcessBots(const Progress &progress = {});

    MatchConfig config;
    Seed seed = 0;
    Match match; ///< The rounds so far.
    MatchMemory memory;
    bool isAssisted = false;
    bool hasPeeked = false;

    /// If it is set, it sees the match after each round, and says whether that was the last.
    std::function<bool(const Match &)> endsEarly;

    /// The bots that run in this process. An external bot is started later, on its own thread.
    PerSeat<std::unique_ptr<SeatedBot>> bots;
};

} // namespace jokenpo
