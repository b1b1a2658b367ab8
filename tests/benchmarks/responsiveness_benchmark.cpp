// The longest jobs that the window can be given: how long each keeps the GUI thread from answering,
// and how soon Cancel stops it.

#include "benchmarks/figures.h"
#include "benchmarks/stall_meter.h"
#include "game_files/game_file.h"
#include "support/history.h"
#include "support/window_driver.h"

#include <QApplication>
#include <QTableView>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

using Action = std::function<void()>;

bool allHold = true;

/// Runs the event loop until every task has ended. `action` itself counts as a stall.
double longestStall(const Action &action)
{
    QEventLoop loop;
    int idleTicks = 0;
    QTimer ticker;
    QObject::connect(&ticker, &QTimer::timeout, [&] {
        idleTicks = Task::pool().activeThreadCount() == 0 ? idleTicks + 1 : 0;
        if (idleTicks == 50)
            loop.quit();
    });
    const StallMeter meter;
    action();
    ticker.start(2);
    loop.exec();
    return meter.longest();
}

void measureStall(const QByteArray &what, const Action &action)
{
    double stall = 0;
    const double seconds = secondsFor([&] { stall = longestStall(action); });
    allHold &=
        report(QByteArray(what + " (" + QByteArray::number(seconds, 'f', 1) + " s): stall, ms")
                   .constData(),
               stall, 100);
}

/// Times from the click on Cancel until no worker is busy.
void measureCancel(WindowDriver &driver, const QByteArray &what, const char *button,
                   const Action &action)
{
    action();
    QTest::qWait(400);
    if (Task::pool().activeThreadCount() == 0)
        throw std::runtime_error("there is nothing to cancel");
    const double seconds = secondsFor([&] {
        driver.click(button);
        waitForTasks();
    });
    allHold &= report(QByteArray(what + ": cancel, ms").constData(), 1000 * seconds, 200);
}

StoredMatch randomMatch(Rng &rng, const PlayerRef &opponent, int rounds)
{
    StoredMatch stored = storedMatch({}, opponent, {}, {});
    stored.match = Match();
    while (stored.match.roundCount() < rounds)
        stored.match.play(allMoves[rng.below(3)], allMoves[rng.below(3)]);
    return stored;
}

void measureLongMatch(Rng &rng)
{
    WindowDriver driver;
    HistoryStore(driver.historyPath())
        .merge({randomMatch(rng, PlayerRef::builtIn("champion"), maxRounds - 1)});
    driver.press(Qt::Key_3, Qt::ControlModifier);
    driver.click("replay");
    driver.setWaitsForTasks(false);
    measureCancel(driver, "Replay", "replayTaskCancel", [&] { driver.press(Qt::Key_End); });
    measureStall("Replay, jump to round 99,999", [&] { driver.press(Qt::Key_End); });
    measureStall("Replay, step back", [&] { driver.press(Qt::Key_Left); });
    if (driver.text("roundCounter") != "Round 99,998"_L1)
        throw std::runtime_error("the replay is at another round");

    driver.press(Qt::Key_Escape);
    measureCancel(driver, "Resume", "resumeTaskCancel", [&] { driver.click("resumeMatch"); });
    measureStall("Resume", [&] { driver.click("resumeMatch"); });
    if (driver.match().roundCount() != maxRounds - 1)
        throw std::runtime_error("the match was not resumed");
}

void measureImport()
{
    QByteArray content = "game,round,player,opponent\n";
    for (int game = 1; game <= GameFile::maxGames; ++game)
        content += QByteArray::number(game) + ",1,rock,paper\n";
    const Sandbox folder;
    const QString file = folder.write(u"million.csv"_s, content);

    WindowDriver driver;
    driver.press(Qt::Key_3, Qt::ControlModifier);
    driver.setWaitsForTasks(false);
    measureCancel(driver, "Reading a million games", "cancelImport", [&] { driver.drop({file}); });
    measureStall("Reading a million games", [&] { driver.drop({file}); });
    measureCancel(driver, "Importing them", "cancelImport", [&] { driver.click("confirmImport"); });
    measureStall("Closing the preview", [&] { driver.click("cancelImport"); });
}

/// Times from `action` until the first game in the preview is painted with this first move.
void measurePreview(WindowDriver &driver, const char *what, const QString &move,
                    const Action &action)
{
    const auto isShown = [&] {
        auto *table = driver.window().findChild<QTableView *>(u"importPreview"_s);
        if (!table || !table->isVisible()
            || !table->model()->index(0, 2).data().toString().endsWith(move))
            return false;
        table->window()->repaint();
        return true;
    };
    const double seconds = secondsFor([&] {
        action();
        if (!QTest::qWaitFor(isShown, 60'000))
            throw std::runtime_error("the preview did not come");
    });
    allHold &= report(what, 1000 * seconds, 300);
}

void measurePreviews()
{
    QByteArray table = "game,round,player,opponent\n";
    for (int row = 0; row < 1'000'000; ++row)
        table +=
            QByteArray::number(row / 100) + ',' + QByteArray::number(row % 100) + ",rock,paper\n";
    const QByteArray labelled =
        "Game: 1 | Time: 0 | You: rock | Computer: paper\n"_ba.repeated(1'000'000);
    for (const auto &[shape, content] :
         {std::pair{"table"_ba, table}, {"labelled lines"_ba, labelled}}) {
        const Sandbox folder;
        const QString file = folder.write(u"million.txt"_s, content);
        WindowDriver driver;
        driver.setWaitsForTasks(false);
        measurePreview(driver,
                       QByteArray("Preview of a million rows, " + shape + ", ms").constData(),
                       u"Rock"_s, [&] { driver.drop({file}); });
        measurePreview(driver, "The same after a column is changed, ms", u"Paper"_s,
                       [&] { driver.choose("role4", 1); });
        driver.click("cancelImport");
        waitForTasks();
    }
}

void measureLargeHistory(Rng &rng)
{
    WindowDriver driver;
    std::vector<StoredMatch> matches(100'000);
    std::ranges::generate(matches, [&] {
        return randomMatch(rng, PlayerRef::builtIn(rng.pick(builtInBots()).id), 30);
    });
    HistoryStore(driver.historyPath()).merge(matches);

    driver.setWaitsForTasks(false);
    const auto open = [&] { driver.press(Qt::Key_3, Qt::ControlModifier); };
    measureCancel(driver, "History of 100,000 matches", "historyLoadingCancel", open);
    driver.relaunch({Language::English});
    measureStall("History of 100,000 matches", open);
    measureCancel(driver, "Their tells", "historyTaskCancel", [&] { driver.click("allTells"); });
    measureStall("Their tells", [&] { driver.click("allTells"); });
    if (!driver.text("tellsTitle").endsWith("100,000 games"_L1))
        throw std::runtime_error("the tells are not shown");
}

void measureTournamentExport()
{
    WindowDriver driver;
    driver.press(Qt::Key_2, Qt::ControlModifier);
    driver.setWaitsForTasks(false);
    TournamentModel &tournament = driver.model().tournament;
    Plan plan{.entrants = {PlayerRef::builtIn("random"), PlayerRef::builtIn("cycle")},
              .games = Archive::maxMatches};
    plan.rules.count = Archive::maxRoundsInAll / Archive::maxMatches;
    tournament.start(plan);
    if (!QTest::qWaitFor([&] { return !tournament.isUnderWay(); }, 120'000))
        throw std::runtime_error("the tournament did not end");
    measureStall("Storing the largest tournament", [] {});

    const Sandbox folder;
    const auto exportRounds = [&] {
        tournament.exportRounds(folder.path(u"rounds.csv"_s), CsvStyle::EnglishSheet);
    };
    measureCancel(driver, "Exporting its rounds", "exportTaskCancel", exportRounds);
    measureStall("Exporting its rounds", exportRounds);
    if (GameFile::read(folder.path(u"rounds.csv"_s)).games.size() != Archive::maxMatches)
        throw std::runtime_error("the export cannot be read back");
}

} // namespace

int main(int argc, char **argv)
try {
    WindowTest::initMain();
    const QApplication application(argc, argv);
    Rng rng(1);
    measureLongMatch(rng);
    measureImport();
    measurePreviews();
    measureLargeHistory(rng);
    measureTournamentExport();
    return allHold ? 0 : 1;
} catch (const Error &error) {
    qCritical() << error.message;
    return 1;
} catch (const std::exception &error) {
    qCritical("%s", error.what());
    return 1;
}
