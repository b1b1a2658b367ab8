#pragma once

#include "tournament/roster.h"
#include "tournament/standings.h"

namespace jokenpo::test {

/// The default plan for these bots, with seed 1. Throws if one is unknown.
Plan planOf(const QStringList &bots);

struct Played
{
    QStringList names;
    std::vector<MatchRecord> records;
    Standings standings;
};

Played runToEnd(const Plan &plan, int jobs = 0);

} // namespace jokenpo::test
