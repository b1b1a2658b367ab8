#pragma once

#include "tournament/plan.h"

namespace jokenpo {

/// How an entrant answered the roll call before the first match.
struct StartupResult
{
    QString name;
    /// A bot that cannot start forfeits every match without being waited for again.
    std::optional<Fault> fault;
    QString log;
};

using Roster = std::vector<StartupResult>;

/// Starts an external bot once, to learn its name. It blocks.
StartupResult tryStarting(const Plan &plan, int entrant, const std::stop_token &stop);

/// Data names a built-in bot by its id, and people see its translated name.
enum class Audience : std::uint8_t { Data, People };

/// A different name for every entrant. Namesakes get their file's name, its folder, or else a
/// number.
QStringList entrantNames(const Plan &plan, const Roster &roster, Audience audience);

} // namespace jokenpo
