#pragma once

#include "cli/arguments.h"
#include "cli/console.h"
#include "platform/system.h"
#include "tournament/runner.h"
#include "tournament/standings.h"

#include <functional>

namespace jokenpo::cli {

struct Results
{
    Plan plan;
    Roster roster;
    Standings standings;
};

/// The steps that all commands which play bots share. Make it before any PlayerRef: Ctrl-C is then
/// held back until their temporary folders are gone.
class Job
{
    Q_DECLARE_TR_FUNCTIONS(Job)

public:
    using MatchHandler = std::function<void(const MatchRecord &)>;

    Job(const Arguments &arguments, Console &console);

    /// The bots that the operands stand for. A student's later entry replaces their earlier one.
    /// Throws UsageError.
    QList<PlayerRef> lookUp(const QStringList &operands);

    /// Leaves only the first player of each jar.
    QList<PlayerRef> oneForEachJar(const QList<PlayerRef> &bots);

    /// The plan of the options, with the files of --pick chosen. Throws UsageError, or Error if the
    /// bots must be isolated and cannot be.
    [[nodiscard]] Plan planFor(const QList<PlayerRef> &entrants) const;

    /// Tries the files of each entrant that needs it, to find the one that plays. Files that turn
    /// out to be no bots leave the plan. Throws as run() does.
    void findBots(Plan &plan);

    /// Makes the folder of an option and returns its absolute path, or nothing if the option was
    /// not given. It tries writing there and throws Error, so that no tournament is played in vain.
    [[nodiscard]] QString prepareFolder(const char *option) const;
    [[nodiscard]] int threadCount() const { return m_arguments.jobs(); }

    /// Plays a plan to its end behind a progress bar. Throws Error, or Cancelled after Ctrl-C, once
    /// no bot is left running.
    Results run(const Plan &plan, const MatchHandler &onMatch);
    Results run(Runner &runner, const MatchHandler &onMatch);

    /// For other long work, which it cancels on Ctrl-C.
    [[nodiscard]] Progress progress() const;

private:
    [[nodiscard]] bool isolates(const Plan &plan) const;

    const Arguments &m_arguments;
    Console &m_console;
    InterruptWatcher m_interrupts;
    bool m_isInterrupted = false;
    int m_namedPrograms = 0;       ///< Operands that are a program's file or a command.
    bool m_hasUnnamedBots = false; ///< Whether a folder or an archive has brought programs.
};

/// One line for each entrant that forfeited, with its first reason.
void warnOfForfeits(const Results &results, const QStringList &names, Console &console);

/// Throws Error if output was lost.
void requireWritten(Console &console);

} // namespace jokenpo::cli
