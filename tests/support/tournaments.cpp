#include "support/tournaments.h"

#include "external/bot_files.h"
#include "players/bot_lookup.h"
#include "tournament/runner.h"

#include <QEventLoop>

#include <stdexcept>

namespace jokenpo::test {

Plan planOf(const QStringList &bots)
{
    Plan plan{.seed = 1, .isolatesBots = false};
    for (const QString &bot : bots)
        plan.entrants << BotLookup::of(bot).bots;
    return plan;
}

Played runToEnd(const Plan &plan, int jobs, const Archive &earlier)
{
    Played played{.standings = Standings(plan)};
    QEventLoop loop;
    Runner runner(plan, jobs);
    QObject::connect(&runner, &Runner::rosterReady, &loop, [&](const Roster &roster) {
        played.names = entrantNames(plan, roster, Audience::Data);
        played.roster = roster;
        played.reused = runner.matchesReused();
    });
    QObject::connect(&runner, &Runner::failed, &loop,
                     [&](const Error &error) { played.error = error.message; });
    QObject::connect(&runner, &Runner::matchPlayed, &loop, [&](const MatchRecord &record) {
        played.records.push_back(record);
        played.standings.add(record);
    });
    QObject::connect(&runner, &Runner::finished, &loop, &QEventLoop::quit);
    runner.reuse(earlier);
    runner.start();
    loop.exec();
    return played;
}

PlayerRef entryOf(const QString &student, const QString &folder, const QString &file)
{
    return PlayerRef::fromSubmission({.student = student,
                                      .source = folder,
                                      .file = file,
                                      .folder = folder,
                                      .digest = digestOfFiles({folder + u'/' + file})});
}

QByteArray mockPython(const QByteArray &start, const QByteArray &move)
{
    return "import sys\n" + start
           + "\nfor line in sys.stdin:\n"
             "    if line.startswith('rps'):\n        print('ready Mock')\n"
             "    elif line.startswith('move'):\n        print("
           + move + ")\n";
}

MatchRecord::Side firstSide(const Plan &plan)
{
    const Played played = runToEnd(plan);
    if (!played.error.isEmpty())
        throw std::runtime_error(played.error.toStdString());
    return played.records.at(0).sides[Seat::One];
}

QString whyItForfeited(const MatchRecord::Side &side)
{
    return side.fault ? side.fault->reason() : QString();
}

} // namespace jokenpo::test
