#pragma once

#include "tournament/plan.h"

#include <stop_token>

namespace jokenpo {

/// What a trial showed of one entrant.
struct CheckedBot
{
    PlayerRef bot; ///< For a student, with the file that plays.
    BotStatus status;
    bool isBot = true; ///< False for a tentative file that is only a helper or an exercise.
};

/// Plays an entrant against Random under the plan's settings. A student's candidates are all tried,
/// unless the teacher has picked one. It blocks, and throws Error if the computer cannot run a bot.
CheckedBot checkBot(const PlayerRef &entrant, const Plan &plan, const std::stop_token &stop);

} // namespace jokenpo
