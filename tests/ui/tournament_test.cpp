#include "model/tournament/cross_table_model.h"
#include "model/tournament/tournament_show.h"
#include "support/must.h"
#include "support/processes.h"
#include "support/test_registry.h"
#include "support/tournaments.h"
#include "support/window_driver.h"

#include <QListView>
#include <QPlainTextEdit>
#include <QTableView>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

QString textAt(const QTableView *table, int row, int column)
{
    return table->model()->index(row, column).data().toString();
}

} // namespace

class TournamentTest : public WindowTest
{
    Q_OBJECT

private slots:
    void initTestCase() { markChildProcesses(); }
    void cleanup() { QCOMPARE(markedProcessCount(), 0); }

    void aClassGoesFromDropToExport_data() { addLanguageRows(); }
    void aClassGoesFromDropToExport()
    {
        QFETCH(const Language, language);
        QFETCH(const bool, portuguese);
        const Sandbox sandbox;
        sandbox.write(u"turma/a.py"_s, readFile(mockBot("untidy.py")));
        WindowDriver driver({}, {language, 1});
        driver.drop({mockBot("exits.py"), sandbox.write(u"notes.txt"_s, "notes")});
        QVERIFY(driver.text("entryWarning").contains(u"notes.txt"));
        driver.click("addFolder");
        driver.pickFile(sandbox.path(u"turma"_s));

        driver.startTournament();
        QTRY_COMPARE(driver.model().tournament.state(), TournamentModel::State::Complete);
        QCOMPARE(driver.text("tournamentStatus"),
                 portuguese ? u"Partidas jogadas: 1 de 1"_s : u"Matches played: 1 of 1"_s);
        const auto *standings = driver.find<QTableView>("standings");
        QCOMPARE(textAt(standings, 0, 1), u"=Zé <b>1</b>"_s);
        QCOMPARE(textAt(standings, 1, 8), portuguese ? u"−1,000"_s : u"−1.000"_s);
        QVERIFY(driver.find<QPlainTextEdit>("forfeits")
                    ->toPlainText()
                    .contains(portuguese ? u"Rodada 3" : u"Round 3"));

        driver.click("exportStandings");
        driver.pickFile(sandbox.path(u"standings"_s));
        QVERIFY(readFile(sandbox.path(u"standings.csv"_s))
                    .contains(portuguese
                                  ? "1;'=Zé <b>1</b>;298;1;0;0;0;\"0,9933\";;a.py;;'=Zé <b>1</b>\n"
                                  : "1,'=Zé <b>1</b>,298,1,0,0,0,0.9933,,a.py,,'=Zé <b>1</b>\n"));
        driver.click("exportRounds");
        driver.pickFile(sandbox.path(u"rounds.csv"_s));
        QVERIFY(readFile(sandbox.path(u"rounds.csv"_s))
                    .contains(portuguese ? "1;2;paper;paper;Exits;'=Zé <b>1</b>;"
                                         : "1,2,paper,paper,Exits,'=Zé <b>1</b>,"));
        driver.model().tournament.exportRounds(sandbox.path(u"none/x.csv"_s), CsvStyle::Plain);
        waitForTasks();
        QVERIFY(driver.text("tournamentFailureText").contains(u"x.csv"));

        driver.clickSegment("resultTabs", 2);
        const auto *cross = driver.find<QTableView>("crossTable");
        QCOMPARE(textAt(cross, 0, 1), u"298"_s);
        QTest::mouseClick(cross->viewport(), Qt::LeftButton, {},
                          cross->visualRect(cross->model()->index(0, 1)).center());
        QCOMPARE(driver.text("matchScore1"), u"■ Exits  −300"_s);
        QVERIFY(cross->model()->index(1, 0).data(CrossTableModel::forfeitRole).toBool());
        QVERIFY(driver.find<QPlainTextEdit>("log1")->toPlainText().contains(u"Traceback"));
        driver.screenshot();
        driver.press(Qt::Key_Escape);
        QTRY_VERIFY(cross->isVisible());
    }

    void staysPlayableAndStopsWhileABotHangs()
    {
        WindowDriver driver;
        driver.drop({mockBot("never_ready.py"), mockBot("hangs.py")});
        driver.openMatchSettings();
        driver.click("isolateBots"); // Isolation would hide the mark in their environment.
        driver.startTournament();
        QTRY_VERIFY(markedProcessCount() > 0);
        driver.startTournament();
        QVERIFY(driver.text("tournamentStatus").startsWith(u"Paused"));
        driver.clickSegment("tabs", 0);
        driver.type(u"123"_s);
        QCOMPARE(driver.text("roundCounter"), u"Round 3"_s);
        driver.clickSegment("tabs", 2);
        driver.click("stopTournament");
        QTRY_VERIFY(driver.text("tournamentStatus").startsWith(u"Stopped"));
        QCOMPARE(markedProcessCount(), 0);

        // cleanup() checks that closing the window ends this one.
        driver.startTournament();
        QTRY_VERIFY(markedProcessCount() > 0);
    }

    void theLastTournamentFillsTheFormAgain()
    {
        WindowDriver driver;
        driver.drop({mockBot("untidy.py"), mockBot("exits.py")});
        driver.openMatchSettings();
        driver.click("tournamentVariant");
        driver.startTournament();
        QTRY_COMPARE(driver.model().tournament.state(), TournamentModel::State::Complete);
        const Plan first = driver.model().tournament.plan();

        driver.relaunch();
        driver.press(Qt::Key_2, Qt::ControlModifier);
        driver.startTournament();
        const Plan &second = driver.model().tournament.plan();
        QCOMPARE(second.entrants, first.entrants);
        QCOMPARE(second.rules, first.rules);
        QCOMPARE_NE(second.seed, first.seed);
    }

    void theShowPlaysEveryMatchAndEndsOnAPodium()
    {
        WindowDriver driver;
        driver.drop({mockBot("untidy.py"), mockBot("exits.py"), mockBot("will_not_start")});
        driver.startTournament("showTournament");
        QTRY_VERIFY(driver.find("arena")->isVisible());
        QCOMPARE(driver.text("showTitle"), u"Match 1 of 3"_s);
        driver.find("speed")->setFocus();
        driver.press(Qt::Key_End);
        QTRY_VERIFY_WITH_TIMEOUT(driver.find("podium")->isVisible(), 20'000);
        QCOMPARE(driver.find("podium")->accessibleDescription(),
                 u"1. =Zé <b>1</b>. Points: 598\n2. Exits. Points: 0\n"
                 "3. will_not_start. Points: −600"_s);
        QCOMPARE(textAt(driver.find<QTableView>("showStandings"), 0, 2), u"598"_s);
        driver.screenshot();
        driver.click("leaveShow");
        QVERIFY(driver.find("standings")->isVisible());
    }

    void aFastShowNeverRestsOnAnEmptyArena()
    {
        WindowDriver driver;
        TournamentModel &tournament = driver.model().tournament;
        tournament.start(planOf({u"rock"_s, u"cycle"_s, u"random"_s}));
        QTRY_COMPARE(tournament.state(), TournamentModel::State::Complete);
        TournamentShow show(tournament, driver.model().preferences);
        show.begin();
        show.autoplay().setSpeedLevel(Autoplay::speeds.size() - 1);
        int emptyTicks = 0;
        connect(&show.autoplay(), &Autoplay::roundsDue, this,
                [&] { emptyTicks += show.presenter().shown().roundCount() == 0 ? 1 : 0; });
        QTRY_VERIFY(show.isAtPodium());
        QCOMPARE(emptyTicks, 0);
    }

    void filesOfOneNameAreListedWithTheirFolders()
    {
        const Sandbox sandbox;
        WindowDriver driver;
        driver.drop({sandbox.write(u"class/a.py"_s, ""), sandbox.write(u"other/a.py"_s, "")});
        const QAbstractItemModel *list = driver.find<QListView>("entrants")->model();
        QCOMPARE(list->index(0, 0).data(), u"class/a.py"_s);
        QCOMPARE(list->index(1, 0).data(), u"other/a.py"_s);
    }

    void anExternalBotTakesASeatAndShowsItsForecast()
    {
        WindowDriver driver("[match]\nlength=rounds\nrounds=40");
        driver.chooseOwnBot();
        driver.pickFile(mockBot("untidy.py"));
        driver.trustBotsIfNeeded();
        driver.type(QString(40, u'3')); // Most of these come before the bot has started.
        QTRY_COMPARE_WITH_TIMEOUT(driver.text("verdict"), u"You win the match!"_s, 30'000);
        QCOMPARE(driver.match().tally(Seat::One).score, 40);
        QCOMPARE(driver.find("forecastBars")->accessibleDescription(),
                 u"Rock 60%, Paper 30%, Scissors 10%"_s);
        QVERIFY(driver.text("reason").startsWith(u"I sent this forecast"));
        QCOMPARE(driver.model().match.forecasts().hitRate(Seat::One).guesses, 40);
        QTRY_COMPARE(markedProcessCount(), 0);

        driver.relaunch();
        driver.type(u"1"_s);
        driver.trustBotsIfNeeded();
        QTRY_COMPARE(driver.text("caption"), u"=Zé <b>1</b> wins the round"_s);
    }

    void aSeatedBotsForfeitIsExplainedInTheArena()
    {
        WindowDriver driver("[seat1]\nplayer=rock\n[seat2]\nplayer=program\nprogram="
                            + mockBot("nonsense.py").toUtf8());
        driver.click("run");
        driver.trustBotsIfNeeded();
        QTRY_COMPARE(driver.text("verdict"), u"Nonsense forfeits the match"_s);
        QVERIFY(driver.text("forfeit").contains(u"“thinking...”"));
        QCOMPARE(driver.model().match.presenter().shown().result(), Outcome::OneWins);
    }

    void twoSeatedBotsThatFailInOneRoundBothForfeit_data()
    {
        QTest::addColumn<QString>("first");
        QTest::addColumn<QString>("second");
        QTest::newRow("at start-up") << mockBot("will_not_start") << mockBot("wrong_greeting.py");
        QTest::newRow("in round 3") << mockBot("exits.py") << mockBot("exits.py");
    }
    void twoSeatedBotsThatFailInOneRoundBothForfeit()
    {
        QFETCH(const QString, first);
        QFETCH(const QString, second);
        WindowDriver driver("[seat1]\nplayer=program\nprogram=" + first.toUtf8()
                            + "\n[seat2]\nplayer=program\nprogram=" + second.toUtf8());
        driver.click("run");
        driver.trustBotsIfNeeded();
        QTRY_COMPARE(driver.text("verdict"), u"Both forfeit the match"_s);
        for (const std::optional<Fault> &fault : driver.model().match.session().faults().values)
            QVERIFY(driver.text("forfeit").contains(must(fault).reason()));
    }

    void aSeatedBotThatLeavesChildrenForfeits_data()
    {
        QTest::addColumn<bool>("isFreePlay");
        QTest::newRow("after the last round") << false;
        QTest::newRow("when free play is ended") << true;
    }
    void aSeatedBotThatLeavesChildrenForfeits()
    {
        QFETCH(const bool, isFreePlay);
        WindowDriver driver("[match]\nrounds=2\nlength="_ba + (isFreePlay ? "free" : "rounds")
                            + "\n[seat2]\nplayer=program\nprogram="
                            + mockBot("leaves_children.py").toUtf8());
        driver.type(u"1"_s);
        driver.trustBotsIfNeeded();
        driver.type(u"1"_s);
        QTRY_COMPARE(driver.match().roundCount(), 2);
        if (isFreePlay)
            driver.click("endMatchButton");
        QTRY_COMPARE(driver.text("verdict"), u"Parent forfeits the match"_s);
        QCOMPARE(driver.model().writer.store().summaries().front().result, Outcome::OneWins);
    }

    void thePanelExplainsEveryBotThatForecasts()
    {
        for (const char *id : {"frequency", "beat-last", "history-match"}) {
            WindowDriver driver("[view]\nreducedMotion=true\n[seat2]\nplayer="_ba + id);
            driver.type(u"2222"_s);
            QCOMPARE(driver.text("mindTitle"), u"What I expected"_s);
            QVERIFY(driver.text("reason").contains(u"Paper"));
            QVERIFY(driver.text("reasonSupport").endsWith(u"So I played Scissors."));
            QVERIFY(!driver.find("reactionMatrix")->isVisible());
        }
    }
};

REGISTER_TEST(TournamentTest)
#include "tournament_test.moc"
