#pragma once

#include "tournament/plan.h"

namespace jokenpo {

/// How each entrant behaved when it was started once, before the first match. One that has a fault
/// here forfeits every match without being started again.
using Roster = std::vector<BotStatus>;

/// Data names a built-in bot by its id, and people see its translated name.
enum class Audience : std::uint8_t { Data, People };

/// A different name for every entrant. A student's entry has the student's name. Bots with the same
/// name get their file's name, its folder, or else a number.
QStringList entrantNames(const Plan &plan, const Roster &roster, Audience audience);

/// For each name, one that is safe for a file on any system, and differs from the others in more
/// than letter case.
QStringList fileNamesFor(const QStringList &names);

} // namespace jokenpo
