// How much later a Python bot has its first move ready on the Play page if it is isolated. Each
// launch is a process of its own, because the first seat of a launch also tries the sandbox.

#include "benchmarks/figures.h"
#include "support/game_fixture.h"
#include "support/processes.h"

#include <QEventLoop>

using namespace jokenpo;
using namespace jokenpo::test;

namespace {

/// Prints the milliseconds for a launch's first seat, and for its second.
void timeSeats(bool isIsolated)
{
    GameFixture game;
    if (!isIsolated)
        game.runProgramsUnisolated();
    QEventLoop loop;
    QObject::connect(&game.model.match.session(), &PlaySession::locked, &loop, &QEventLoop::quit);
    const double first = secondsFor([&] {
        game.model.setup.setPlayer(Seat::Two, PlayerRef::external(mockBot("untidy.py")));
        loop.exec();
    });
    const double second = secondsFor([&] {
        game.model.match.newMatch();
        loop.exec();
    });
    QTextStream(stdout) << 1000 * first << ' ' << 1000 * second;
}

QByteArrayList timesOfALaunch(const char *mode)
{
    QProcess launch;
    launch.start(QCoreApplication::applicationFilePath(), {QString::fromLatin1(mode)});
    if (!launch.waitForFinished() || launch.exitCode() != 0)
        throw std::runtime_error("the bot took no seat");
    return launch.readAll().split(' ');
}

} // namespace

int main(int argc, char **argv)
try {
    const QCoreApplication application(argc, argv);
    markChildProcesses();
    if (argc > 1) {
        timeSeats(qstrcmp(argv[1], "isolated") == 0);
        return 0;
    }
    std::array<std::vector<double>, 2> delays;
    for (int trial = 0; trial < 15; ++trial) {
        const QByteArrayList isolated = timesOfALaunch("isolated");
        const QByteArrayList plain = timesOfALaunch("plain");
        for (const int seat : {0, 1})
            delays.at(seat).push_back(isolated.at(seat).toDouble() - plain.at(seat).toDouble());
    }
    bool holds =
        report("isolation delays a launch's first seat by, ms", quantile(delays[0], 0.5), 50);
    holds &= report("isolation delays a later seat by, ms", quantile(delays[1], 0.5), 50);
    return holds ? 0 : 1;
} catch (const std::exception &error) {
    qCritical("%s", error.what());
    return 1;
}
