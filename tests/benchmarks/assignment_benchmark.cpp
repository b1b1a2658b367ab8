// A class is dropped on the window, checked, and graded. The round robin is left out.

#include "benchmarks/figures.h"
#include "benchmarks/mixed_class.h"
#include "benchmarks/stall_meter.h"
#include "support/window_driver.h"

using namespace jokenpo;
using namespace jokenpo::test;

namespace {

struct Figures
{
    double firstResult; ///< In seconds, as is `whole`.
    double whole;
    double stall;
};

Figures checkAndGrade(int students)
{
    using enum EntrantListModel::Finding;
    const Sandbox folder;
    const QString zip = writeClass(folder, students, true);
    WindowDriver driver;
    driver.press(Qt::Key_2, Qt::ControlModifier);
    driver.setWaitsForTasks(false);
    TournamentSetup &setup = driver.model().tournamentSetup();

    Figures figures{};
    bool hasResult = false;
    QObject::connect(&setup.check(), &EntrantCheck::changed, &driver.window(), [&] {
        hasResult = setup.check().isRunning() && !setup.check().summary().contains(u": 0 ");
    });
    const StallMeter meter;
    figures.whole = secondsFor([&] {
        figures.firstResult = secondsFor([&] {
            driver.drop({zip});
            runUntil([&] { return hasResult; });
        });
        runUntil([&] { return !setup.check().isRunning(); });
        if (setup.entrants().countChosen(Fails) > 0)
            throw std::runtime_error("a bot failed");
        driver.startTournament();
        runUntil([&] { return !driver.model().tournament.roster().empty(); });
    });
    figures.stall = meter.longest();
    driver.model().tournament.stop();
    runUntil([&] { return !driver.model().tournament.isUnderWay(); });
    return figures;
}

} // namespace

int main(int argc, char **argv)
try {
    WindowTest::initMain();
    const QApplication application(argc, argv);
    const Figures small = checkAndGrade(30);
    const Figures large = checkAndGrade(200);
    QTextStream(stdout) << "checking and grading 30 students: " << small.whole << " s\n";
    bool holds = report("first result of the check, s", small.firstResult, 1);
    holds &= report("longest stall with 30 students, ms", small.stall, 100);
    holds &= report("longest stall with 200 students, ms", large.stall, 100);
    holds &= report("200 students over 30", large.whole / small.whole, 8);
    return holds ? 0 : 1;
} catch (const Error &error) {
    qCritical() << error.message;
    return 1;
} catch (const std::exception &error) {
    qCritical("%s", error.what());
    return 1;
}
