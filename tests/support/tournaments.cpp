#include "support/tournaments.h"

#include "players/bot_lookup.h"
#include "tournament/runner.h"

#include <QEventLoop>

#include <stdexcept>

namespace jokenpo::test {

Plan planOf(const QStringList &bots)
{
    Plan plan{.seed = 1};
    for (const QString &bot : bots)
        plan.entrants << BotLookup::of(bot).bots;
    return plan;
}

Played runToEnd(const Plan &plan, int jobs)
{
    Played played{.standings = Standings(plan)};
    QEventLoop loop;
    Runner runner(plan, jobs);
    QObject::connect(&runner, &Runner::rosterReady, &loop, [&](const Roster &roster) {
        played.names = entrantNames(plan, roster, Audience::Data);
    });
    QObject::connect(&runner, &Runner::matchPlayed, &loop, [&](const MatchRecord &record) {
        played.records.push_back(record);
        played.standings.add(record);
    });
    QObject::connect(&runner, &Runner::finished, &loop, &QEventLoop::quit);
    runner.start();
    loop.exec();
    return played;
}

} // namespace jokenpo::test
