#include "benchmarks/figures.h"
#include "benchmarks/mixed_class.h"
#include "support/command_line.h"

#include <QCoreApplication>

#include <stdexcept>

using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

double secondsToPlay(const QString &arguments)
{
    return secondsFor([&] {
        const Run result = run("tournament --seed 1 "_L1 + arguments);
        if (result.status != 0 || result.errors.contains(u"forfeited"))
            throw std::runtime_error(result.errors.toStdString());
    });
}

bool measureIsolation()
{
    const Sandbox folder;
    const QString zip = u"\"%1\" "_s.arg(writeClass(folder, 20, false));
    return report("twenty Python bots, isolated over not",
                  timeRatio([&] { secondsToPlay(zip + "--sandbox"_L1); },
                            [&] { secondsToPlay(zip + "--no-sandbox"_L1); }),
                  1.3);
}

/// scripts/benchmark builds that release.
double secondsInRelease(const QString &zip, const QString &report)
{
    return secondsFor([&] {
        QProcess release;
        release.start(qEnvironmentVariable("JOKENPO_RELEASE_CLI"),
                      {u"tournament"_s, zip, u"--seed=1"_s, u"--report"_s, report});
        if (!release.waitForFinished(-1) || release.exitCode() != 0)
            throw std::runtime_error("release 0.2.0 did not grade the class");
    });
}

bool measureGrading()
{
    QByteArray worksheet = "Identifier,Grade,Maximum Grade\n";
    for (int student = 0; student <= 30; ++student)
        worksheet += "Participant " + QByteArray::number(student) + ",,10.00\n";

    std::vector<double> times;
    std::vector<double> overRelease;
    std::vector<double> ratios;
    for (int repeat = 0; repeat < 3; ++repeat) {
        const Sandbox folder;
        const QString command = u"\"%1\" --keep \"%2\" --report \"%3\" --worksheet \"%4\""_s;
        const auto play = [&](int students) {
            return secondsToPlay(command.arg(writeClass(folder, students, true),
                                             folder.path(u"kept"_s), folder.path(u"grades"_s),
                                             folder.write(u"worksheet.csv"_s, worksheet)));
        };
        times.push_back(play(30));
        ratios.push_back(play(31) / times.back());
        overRelease.push_back(
            times.back() / secondsInRelease(writeClass(folder, 30, true), folder.path(u"old"_s)));
    }
    QTextStream(stdout) << "from the zip to Moodle's files, 30 students in mixed languages: "
                        << quantile(times, 0.5) << " s\n";
    const bool holds =
        report("that over release 0.2.0's time to its grades", quantile(overRelease, 0.5), 1.3);
    return report("a late entrant over the tournament of 30", quantile(ratios, 0.5), 0.1) && holds;
}

} // namespace

int main(int argc, char **argv)
try {
    const QCoreApplication application(argc, argv);
    usePlainEnvironment();
    const bool holds = measureIsolation();
    return measureGrading() && holds ? 0 : 1;
} catch (const std::exception &error) {
    qCritical("%s", error.what());
    return 1;
}
