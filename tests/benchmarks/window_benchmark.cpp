#include "benchmarks/figures.h"
#include "support/paint_counter.h"
#include "support/window_driver.h"

#include <QElapsedTimer>
#include <QQuickWidget>
#include <QTextStream>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

/// Times the first paint of what it watches, up to the end of the flush that follows it.
class FirstPaint : public QObject
{
public:
    explicit FirstPaint(QObject *watched)
    {
        watched->installEventFilter(this);
        m_clock.start();
    }

    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        if (event->type() == QEvent::Paint && !std::exchange(m_isPainting, true)) {
            QMetaObject::invokeMethod(
                this,
                [this] { m_milliseconds = static_cast<double>(m_clock.nsecsElapsed()) / 1e6; },
                Qt::QueuedConnection);
        }
        return false;
    }

    [[nodiscard]] double wait() const
    {
        while (m_milliseconds < 0)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        return m_milliseconds;
    }

private:
    QElapsedTimer m_clock;
    double m_milliseconds = -1;
    bool m_isPainting = false;
};

struct Latency
{
    double anything;
    double arena;
};

Latency timeThrow(WindowDriver &driver, Rng &rng)
{
    // NOLINTBEGIN(misc-const-correctness): events change them.
    FirstPaint arena(driver.find("arena"));
    FirstPaint anything(qApp);
    // NOLINTEND(misc-const-correctness)
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete); // As exec() would.
    QTest::keyClick(driver.window().windowHandle(), static_cast<char>('1' + rng.below(5)));
    return {anything.wait(), arena.wait()};
}

/// Milliseconds of processor time for a throw and all its painting.
double costOfThrow(WindowDriver &driver, Rng &rng)
{
    constexpr int throws = 10;
    const std::clock_t start = std::clock();
    for (int count = 0; count < throws; ++count)
        timeThrow(driver, rng);
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / throws;
}

bool measureResponse(WindowDriver &driver, Rng &rng)
{
    std::vector<double> first;
    std::vector<double> arena;
    for (int trial = 0; trial < 100; ++trial) {
        // Every other throw interrupts the one before it.
        if (trial % 2 == 0)
            driver.waitForRest();
        QTest::qWait(100);
        const Latency latency = timeThrow(driver, rng);
        first.push_back(latency.anything);
        arena.push_back(latency.arena);
    }
    QTextStream(stdout) << "key to repainted arena: median " << quantile(arena, 0.5)
                        << " ms, 95th percentile " << quantile(arena, 0.95) << " ms\n";
    const bool holds =
        report("key to first painted response, median, ms", quantile(first, 0.5), 16);
    return report("the same, 95th percentile, ms", quantile(first, 0.95), 16) && holds;
}

bool measureIdling(WindowDriver &driver)
{
    driver.waitForRest();
    QTest::qWait(200);
    const PaintCounter watcher(qApp);
    QTest::qWait(3000);
    return report("paints in 3 idle seconds", watcher.paints(), 0);
}

/// Two windows take turns, so that both meet the same load on the machine.
bool measureGrowth(Rng &rng)
{
    const QByteArray settings = "[match]\nvariant=spock\n[view]\nreducedMotion=true";
    WindowDriver early(settings);
    WindowDriver late(settings);
    for (const auto &[driver, round] : {std::pair(&early, 3000), std::pair(&late, 30'000)}) {
        while (driver->match().roundCount() < round) {
            driver->model().match.session().commit(Seat::One, rng.pick(allMoves));
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
    }
    std::vector<double> costs;
    std::vector<double> ratios;
    for (int trial = 0; trial < 30; ++trial) {
        costs.push_back(costOfThrow(early, rng));
        ratios.push_back(costOfThrow(late, rng) / costs.back());
    }
    QTextStream(stdout) << "a throw takes " << quantile(costs, 0.5)
                        << " ms of processor time at round 3,000\n";
    return report("cost at round 30,000 over cost at round 3,000", quantile(ratios, 0.5), 1.5);
}

} // namespace

int main(int argc, char **argv)
try {
    WindowTest::initMain();
    const QApplication application(argc, argv);
    WindowDriver driver("[match]\nvariant=spock\nscoring=streak");
    const bool isSoftware =
        driver.find<QQuickWidget>("arena")->quickWindow()->rendererInterface()->graphicsApi()
        == QSGRendererInterface::Software;
    QTextStream(stdout) << "window on " << QApplication::platformName() << ", "
                        << (isSoftware ? "software renderer\n" : "GPU renderer\n");
    Rng rng(1);
    bool holds = measureResponse(driver, rng);
    holds &= measureIdling(driver);
    holds &= measureGrowth(rng);
    return holds ? 0 : 1;
} catch (const std::exception &error) {
    qCritical("%s", error.what());
    return 1;
}
