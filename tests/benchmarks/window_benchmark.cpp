#include "support/paint_counter.h"
#include "support/window_driver.h"

#include <QElapsedTimer>
#include <QQuickWidget>
#include <QTextStream>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

double quantile(std::vector<double> values, double share)
{
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(share * static_cast<double>(values.size() - 1))];
}

/// Milliseconds from a key press until the arena has been painted and flushed.
double timeThrow(WindowDriver &driver, Rng &rng)
{
    const PaintCounter watcher(driver.find("arena"));
    QElapsedTimer clock;
    clock.start();
    QTest::keyClick(driver.window().windowHandle(), static_cast<char>('1' + rng.below(5)));
    while (watcher.paints() == 0)
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return static_cast<double>(clock.nsecsElapsed()) / 1e6;
}

/// Milliseconds of processor time for a throw and all its painting, from round `round` on.
double costOfThrowAt(WindowDriver &driver, Rng &rng, int round)
{
    constexpr int throws = 100;
    driver.game().newMatch();
    while (driver.match().roundCount() < round)
        driver.game().session().commit(Seat::One, rng.pick(allMoves));
    QTest::qWait(100);
    const std::clock_t start = std::clock();
    for (int count = 0; count < throws; ++count)
        timeThrow(driver, rng);
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / throws;
}

bool report(const char *what, double value, double limit)
{
    const bool holds = value <= limit;
    QTextStream(stdout) << u"%1 %2  (at most %3) %4\n"_s.arg(QLatin1StringView(what), -52)
                               .arg(value, 6, 'f', 2)
                               .arg(limit)
                               .arg(holds ? "ok"_L1 : "MISSED"_L1);
    return holds;
}

bool measureResponse(WindowDriver &driver, Rng &rng)
{
    std::vector<double> atRest;
    std::vector<double> inMotion;
    for (int trial = 0; trial < 40; ++trial) {
        driver.waitForRest();
        QTest::qWait(50);
        atRest.push_back(timeThrow(driver, rng));
        QTest::qWait(100);
        inMotion.push_back(timeThrow(driver, rng));
    }
    bool holds = report("key to painted arena at rest, median, ms", quantile(atRest, 0.5), 16);
    holds &=
        report("key to painted arena at rest, 95th percentile, ms", quantile(atRest, 0.95), 16);
    holds &= report("the same mid-throw, median, ms", quantile(inMotion, 0.5), 16);
    return report("the same mid-throw, 95th percentile, ms", quantile(inMotion, 0.95), 16) && holds;
}

bool measureIdling(WindowDriver &driver)
{
    driver.waitForRest();
    QTest::qWait(200);
    const PaintCounter watcher(qApp);
    QTest::qWait(3000);
    return report("paints in 3 idle seconds", watcher.paints(), 0);
}

bool measureGrowth(WindowDriver &driver, Rng &rng)
{
    driver.game().preferences().setReducedMotion(true);
    std::vector<double> early;
    std::vector<double> late;
    for (int trial = 0; trial < 3; ++trial) {
        early.push_back(costOfThrowAt(driver, rng, 3000));
        late.push_back(costOfThrowAt(driver, rng, 30'000));
    }
    QTextStream(stdout) << "a throw takes " << quantile(early, 0.5)
                        << " ms of processor time at round 3,000\n";
    return report("cost at round 30,000 over cost at round 3,000",
                  quantile(late, 0.5) / quantile(early, 0.5), 1.5);
}

} // namespace

int main(int argc, char **argv)
try {
    WindowTest::initMain();
    const QApplication application(argc, argv);
    WindowDriver driver("[match]\nvariant=spock\nscoring=streak");
    const bool isSoftware = QQuickWindow::graphicsApi() == QSGRendererInterface::Software;
    QTextStream(stdout) << "window on " << QApplication::platformName() << ", "
                        << (isSoftware ? "software renderer\n" : "GPU renderer\n");
    Rng rng(1);
    bool holds = measureResponse(driver, rng);
    holds &= measureIdling(driver);
    holds &= measureGrowth(driver, rng);
    return holds ? 0 : 1;
} catch (const std::exception &error) {
    qCritical("%s", error.what());
    return 1;
}
