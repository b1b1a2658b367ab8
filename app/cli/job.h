#pragma once

#include "cli/arguments.h"
#include "cli/console.h"
#include "tournament/roster.h"
#include "tournament/standings.h"

#include <functional>

namespace jokenpo::cli {

struct Results
{
    Roster roster;
    Standings standings;
};

/// The plan of the options, with the operands as its entrants. Throws UsageError.
Plan planWithEntrants(const Arguments &arguments, Console &console);

/// Plays a plan to its end behind a progress bar. Throws Error, once no bot is left running.
Results runJob(const Plan &plan, int jobs, Console &console,
               const std::function<void(const MatchRecord &)> &onMatch = {});

/// Throws Error if output was lost.
void requireWritten(Console &console);

} // namespace jokenpo::cli
