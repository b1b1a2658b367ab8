#include "benchmarks/figures.h"
#include "support/command_line.h"
#include "support/processes.h"
#include "support/sandbox.h"
#include "support/tournaments.h"

#include <QCoreApplication>

#include <sys/resource.h>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

constexpr int games = 5000;

/// Two bots and nothing else: no match, no scores, no seeds to derive.
void bareLoop()
{
    Rng rng(1);
    for (int game = 0; game < games; ++game) {
        const auto one = findBot(reactionMatrixId)->create({});
        const auto two = findBot("random")->create({});
        for (int round = 0; round < 300; ++round) {
            const Move first = one->choose(rng);
            const Move second = two->choose(rng);
            one->observe(first, second);
            two->observe(second, first);
        }
    }
}

void runCli(int gameCount, int jobs)
{
    QProcess cli;
    cli.start(
        programPath("jokenpo-cli"),
        u"tournament reaction-matrix random --games %1 --jobs %2"_s.arg(gameCount).arg(jobs).split(
            u' '));
    if (!cli.waitForFinished(-1) || cli.exitCode() != 0)
        throw std::runtime_error("jokenpo-cli failed");
}

double peakChildKilobytes()
{
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return static_cast<double>(usage.ru_maxrss);
}

void bareRoundTrips(const QString &program, int rounds)
{
    QProcess bot;
    bot.start(program, {});
    bot.write("match seed=1\n");
    for (int round = 0; round < rounds; ++round) {
        bot.write("result paper rock\nmove\n");
        while (!bot.canReadLine() && bot.waitForReadyRead()) {
        }
        bot.readLine();
    }
    bot.closeWriteChannel();
    bot.waitForFinished();
}

bool measureBuiltInBots()
{
    runCli(games, 2);
    const double memory = peakChildKilobytes();
    runCli(10 * games, 2);
    bool holds = report("peak memory at ten times the games", peakChildKilobytes() / memory, 1.1);
    holds &= report("time at ten times the games",
                    timeRatio([] { runCli(10 * games, 1); }, [] { runCli(games, 1); }), 11);
    holds &= report("time of two jobs over one",
                    timeRatio([] { runCli(4 * games, 2); }, [] { runCli(4 * games, 1); }), 1 / 1.5);

    Plan plan = planOf({u"reaction-matrix"_s, u"random"_s});
    plan.games = games;
    return report("runner over a bare loop", timeRatio([&] { runToEnd(plan, 1); }, bareLoop), 3)
           && holds;
}

bool measureExternalBots()
{
    const QString program =
        QCoreApplication::applicationDirPath() + u"/../share/jokenpo/bots/example_bot"_s;
    Plan plan = planOf({program, u"rock"_s});
    plan.rules.count = 10'000;
    return report(
        "external round over a bare QProcess round trip",
        timeRatio([&] { runToEnd(plan, 1); }, [&] { bareRoundTrips(program, plan.rules.count); }),
        2);
}

} // namespace

int main(int argc, char **argv)
try {
    const QCoreApplication application(argc, argv);
    markChildProcesses();
    const bool holds = measureBuiltInBots();
    return measureExternalBots() && holds ? 0 : 1;
} catch (const std::exception &error) {
    qCritical("%s", error.what());
    return 1;
}
