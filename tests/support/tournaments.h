#pragma once

#include "tournament/archive.h"
#include "tournament/standings.h"

namespace jokenpo::test {

/// The default plan for these bots, with seed 1 and no isolation. Throws if one is unknown.
Plan planOf(const QStringList &bots);

struct Played
{
    QStringList names;
    std::vector<MatchRecord> records;
    Standings standings;
    Roster roster;
    qint64 reused = 0;
    QString error; ///< Why it did not finish.

    [[nodiscard]] Archive archive(const Plan &plan) const
    {
        return {plan, roster, {records.begin(), records.end()}};
    }
};

/// The matches of `earlier` that still hold are not played again.
Played runToEnd(const Plan &plan, int jobs = 0, const Archive &earlier = {});

/// A student's entry, whose files are in `folder`.
PlayerRef entryOf(const QString &student, const QString &folder, const QString &file);

/// A Python bot that runs `start` before it is ready, and answers each `move` with an expression.
QByteArray mockPython(const QByteArray &start, const QByteArray &move = "'paper'");

/// The side of the plan's first entrant in its first match.
MatchRecord::Side firstSide(const Plan &plan);

/// The reason for its forfeit, or an empty string.
QString whyItForfeited(const MatchRecord::Side &side);

} // namespace jokenpo::test
