#include "benchmarks/figures.h"
#include "support/history.h"
#include "support/window_driver.h"

#include <QTableView>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

/// 10,000 matches of 300 rounds, all of one player's: the most that the page can have to sum up.
void fill(const QString &path)
{
    Rng rng(1);
    std::vector<StoredMatch> matches;
    for (int count = 0; count < 10'000; ++count) {
        StoredMatch stored =
            storedMatch({}, PlayerRef::builtIn(rng.pick(builtInBots()).id), {}, {});
        stored.match = Match({.length = Length::Rounds, .count = 300});
        while (!stored.match.isOver())
            stored.match.play(allMoves[rng.below(3)], allMoves[rng.below(3)]);
        matches.push_back(std::move(stored));
    }
    HistoryStore(path).merge(matches);
}

/// Seconds until the page is full and painted.
double openPage(WindowDriver &driver)
{
    driver.relaunch();
    QTest::qWait(300);
    const double seconds = secondsFor([&] {
        driver.press(Qt::Key_3, Qt::ControlModifier);
        driver.window().repaint();
    });
    if (driver.find<QTableView>("matches")->model()->rowCount() != 10'000
        || driver.find("predictability")->accessibleDescription().isEmpty())
        throw std::runtime_error("the page is not full");
    return seconds;
}

double secondsToSaveRounds(WindowDriver &driver, int rounds)
{
    HistoryStore store(driver.historyPath());
    StoredMatch stored{{.id = MatchInfo::newId(), .started = QDateTime::currentDateTimeUtc()},
                       Match()};
    return secondsFor([&] {
        for (int round = 0; round < rounds; ++round) {
            stored.match.play(Move::Rock, Move::Paper);
            store.save(stored.info, stored.match);
        }
    });
}

bool measure()
{
    // The Mind Reader remembers the player, so it is the opponent that costs most at start-up.
    const QByteArray settings = "[seat2]\nplayer=mind-reader";
    WindowDriver empty(settings);
    WindowDriver full(settings);
    fill(full.historyPath());

    std::vector<double> opening(5);
    std::ranges::generate(opening, [&] { return openPage(full); });
    bool holds = report("Opening the History page, ms", 1000 * quantile(opening, 0.5), 200);

    // The search for an interrupted match comes after the first frame, but is counted too.
    const auto launching = [](WindowDriver &driver) {
        return [&driver] {
            driver.relaunch();
            std::ignore = driver.model().match.interruptedMatch();
        };
    };
    launching(full)();
    holds = report("Start-up with that history over none",
                   timeRatio(launching(full), launching(empty)), 1.1)
            && holds;
    constexpr int rounds = 1000;
    return report("Saving a round into it, ms", 1000 * secondsToSaveRounds(full, rounds) / rounds,
                  8)
           && holds;
}

} // namespace

int main(int argc, char **argv)
try {
    WindowTest::initMain();
    const QApplication application(argc, argv);
    return measure() ? 0 : 1;
} catch (const HistoryError &error) {
    qCritical() << error.message;
    return 1;
} catch (const std::exception &error) {
    qCritical("%s", error.what());
    return 1;
}
