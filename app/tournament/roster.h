#pragma once

#include "tournament/plan.h"

#include <QMap>

namespace jokenpo {

/// An entrant's match against one of the rubric's bots.
struct RubricMatch
{
    int won = 0; ///< Rounds, as is `lost`.
    int lost = 0;
    std::optional<Fault> fault;
    QString log; ///< Kept only with a fault.
};

/// How an entrant behaved when it was started once, before the first match. If it has a fault
/// here, it forfeits every match without being started again.
struct RosterEntry : BotStatus
{
    QByteArray digest;                        ///< A hash that changes whenever the bot does.
    QMap<QString, RubricMatch> rubricMatches; ///< By the opponent's id.

    /// At start-up, or else in the rubric's matches.
    [[nodiscard]] std::optional<Fault> firstFault() const;
};

using Roster = std::vector<RosterEntry>;

/// Data names a built-in bot by its id, and people see its translated name.
enum class Audience : std::uint8_t { Data, People };

/// A different name for every entrant. A student's entry has the student's name. Bots with the same
/// name get their file's name, its folder, or else a number.
QStringList entrantNames(const Plan &plan, const Roster &roster, Audience audience);

/// For each name, one that is safe for a file on any system, and differs from the others in more
/// than letter case.
QStringList fileNamesFor(const QStringList &names);

} // namespace jokenpo
