#include "cli/job.h"

#include "players/bot_lookup.h"
#include "tournament/runner.h"

#include <QEventLoop>

namespace jokenpo::cli {

Plan planWithEntrants(const Arguments &arguments, Console &console)
{
    Plan plan = arguments.plan();
    for (const QString &word : arguments.operands()) {
        try {
            const BotLookup found = BotLookup::of(word);
            if (!found.warning.isEmpty())
                console.warn(found.warning);
            plan.entrants << found.bots;
        } catch (const Error &error) {
            throw UsageError{error.message};
        }
    }
    return plan;
}

Results runJob(const Plan &plan, int jobs, Console &console,
               const std::function<void(const MatchRecord &)> &onMatch)
{
    Results results{{}, Standings(plan)};
    QEventLoop loop;
    const InterruptWatcher interrupts;
    Runner runner(plan, jobs);

    QObject::connect(&interrupts, &InterruptWatcher::interrupted, &runner, &Runner::stop);
    QObject::connect(&runner, &Runner::rosterReady, &loop,
                     [&](const Roster &roster) { results.roster = roster; });
    QObject::connect(&runner, &Runner::matchPlayed, &loop, [&](const MatchRecord &record) {
        results.standings.add(record);
        if (onMatch)
            onMatch(record);
    });
    QObject::connect(&runner, &Runner::progressed, &loop, [&] {
        console.showProgress(runner.matchesDelivered(), plan.matchCount());
        if (!console.flush())
            runner.stop();
    });
    QObject::connect(&runner, &Runner::finished, &loop, &QEventLoop::quit);
    runner.start();
    loop.exec();

    console.clearProgress();
    requireWritten(console);
    if (runner.matchesDelivered() < plan.matchCount())
        throw Error{QCoreApplication::translate("Job", "Interrupted before the end.")};
    return results;
}

void requireWritten(Console &console)
{
    if (!console.flush()) {
        throw Error{QCoreApplication::translate("Job", "Could not write the result: %1")
                        .arg(console.outputError())};
    }
}

} // namespace jokenpo::cli
