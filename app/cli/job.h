#pragma once

#include "cli/console.h"
#include "tournament/roster.h"
#include "tournament/standings.h"

#include <functional>

namespace jokenpo::cli {

/// The job was interrupted, or cannot read its input or write its output; the exit status is 1.
struct JobFailed
{
    QString message;
};

struct Results
{
    Roster roster;
    Standings standings;
};

/// Plays a plan to its end behind a progress bar. Throws JobFailed, once no bot is left running.
Results runJob(const Plan &plan, int jobs, Console &console,
               const std::function<void(const MatchRecord &)> &onMatch = {});

/// Throws JobFailed if output was lost.
void requireWritten(Console &console);

} // namespace jokenpo::cli
