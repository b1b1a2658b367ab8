#include "benchmarks/figures.h"
#include "core/bet.h"
#include "support/paint_counter.h"
#include "support/window_driver.h"

#include <QEventLoop>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

/// Unlike QTest::qWait(), it wakes the moment there is an event.
void runFor(std::chrono::milliseconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    loop.exec();
}

/// Frames a second, from the key to the end of the act.
double frameRateOfThrow(WindowDriver &driver, const QString &keys)
{
    runFor(std::chrono::milliseconds(200));
    const PaintCounter frames(driver.find("arena"));
    const double seconds = secondsFor([&] {
        driver.type(keys);
        runFor(Presenter::pumpTime + Presenter::actTime - std::chrono::milliseconds(20));
    });
    return frames.paints() / seconds;
}

bool reportRate(const char *what, double rate)
{
    return report(qPrintable(QString::asprintf("%s: %.1f frames a second; ms each", what, rate)),
                  1000 / rate, 1000 / 60.0);
}

bool measureFrames()
{
    std::vector<double> rates;
    {
        WindowDriver driver("[seat2]\nplayer=champion\n[match]\nvariant=spock\nscoring=streak");
        for (int round = 0; round < 25; ++round)
            rates.push_back(frameRateOfThrow(driver, QString::number(1 + round % 5)));
    }
    const bool holds = reportRate("against a bot, median", quantile(rates, 0.5));

    // Two people can bring about each act at will.
    WindowDriver driver("[seat2]\nplayer=person\n[match]\nvariant=spock\nscoring=streak");
    double slowest = 1000;
    for (int one = 0; one < 5; ++one) {
        for (int two = one; two < 5; ++two) {
            rates.assign(3, 0);
            for (double &rate : rates) {
                driver.type(u"asdfg"_s.at(one));
                rate = frameRateOfThrow(driver, u"yuiop"_s.at(two));
            }
            slowest = std::min(slowest, quantile(rates, 0.5));
        }
    }
    return reportRate("the slowest pair of moves", slowest) && holds;
}

/// Throwing only Rock brings on a run of right guesses, with its glow, shake and banner.
bool measureBet()
{
    WindowDriver driver("[match]\nbet=true");
    std::vector<double> rates(betRounds - 1);
    for (double &rate : rates)
        rate = frameRateOfThrow(driver, u"1"_s);
    bool holds = reportRate("the bet's flip, median", quantile(rates, 0.5));
    holds &= reportRate("the bet's flip, slowest", std::ranges::min(rates));

    runFor(std::chrono::seconds(2));
    const PaintCounter idle(driver.find("arena"));
    runFor(std::chrono::seconds(3));
    return report("paints in 3 idle seconds of a bet", idle.paints(), 0) && holds;
}

double residentPages()
{
    return readFile(u"/proc/self/statm"_s).split(' ').at(1).toDouble();
}

/// The first `warmUp` times fill the caches.
template <typename Work>
bool measureGrowthOver(const char *what, int warmUp, int times, Work work)
{
    double before = 0;
    for (int count = -warmUp; count < times; ++count) {
        if (count == 0)
            before = residentPages();
        work(count);
        runFor(std::chrono::milliseconds(5));
    }
    return report(what, residentPages() / before, 1.03);
}

bool measureMemory()
{
    WindowDriver driver(
        "[seat2]\nplayer=mind-reader\n[match]\nvariant=spock\nlength=rounds\nrounds=5");
    const bool holds = measureGrowthOver(
        "memory after 1,000 more matches, as a ratio", 100, 1000, [&](int /*count*/) {
            for (const QChar key : u"12345"_s) {
                driver.type(key);
                runFor(std::chrono::milliseconds(2));
            }
            driver.model().match.presenter().present(driver.match().rounds(), true,
                                                     {}); // On to the finish at once.
            runFor(std::chrono::milliseconds(20));
            driver.model().match.rematch(); // The button ignores a click that comes so soon.
        });

    for (const int page : {4, 3, 2, 1, 0})
        driver.clickSegment("tabs", page);
    return measureGrowthOver(
               "memory after 100 more language switches, as a ratio", 10, 100,
               [&](int count) { driver.chooseFromMenu(count % 2 == 0 ? "portuguese" : "english"); })
           && holds;
}

} // namespace

int main(int argc, char **argv)
try {
    WindowTest::initMain();
    const QApplication application(argc, argv);
    bool holds = measureBet();
    holds &= measureFrames();
    holds &= measureMemory();
    return holds ? 0 : 1;
} catch (const std::exception &error) {
    qCritical("%s", error.what());
    return 1;
}
