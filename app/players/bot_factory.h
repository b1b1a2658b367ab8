#pragma once

#include "external/external_bot.h"
#include "players/player_ref.h"

namespace jokenpo {

struct SeatingOptions
{
    MatchRules rules;
    int warmUp = defaultWarmUp;
    Seed seed = 0;
    Timeouts timeouts;
    std::stop_token stop; ///< Ends any wait for an external bot.
    bool isIsolated = true;
};

/// Makes a fresh bot for one match; `bot` must not be a person. An external bot is compiled if need
/// be, and started. That takes time, so it belongs on a worker thread.
std::unique_ptr<SeatedBot> seatBot(const PlayerRef &bot, const SeatingOptions &options);

/// Makes a fresh built-in bot with any settings, such as a memory.
std::unique_ptr<SeatedBot> seatBuiltInBot(const BotInfo &bot, const BotSettings &settings,
                                          Seed seed);

/// Seats a bot that has been made already.
std::unique_ptr<SeatedBot> seatInProcess(std::unique_ptr<Bot> bot, Seed seed);

/// Takes the seat of a bot that cannot play, and forfeits with the fault in `status`.
std::unique_ptr<SeatedBot> seatAbsentBot(BotStatus status);

} // namespace jokenpo
