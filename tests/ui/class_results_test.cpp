#include "class_test.h"

#include <QTableView>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// A tournament's ranking, its matches and its show.
class ClassResultsTest : public ClassWindowTest
{
    Q_OBJECT

    static QString leader(WindowDriver &driver)
    {
        return driver.find<QTableView>("standings")->model()->index(0, 1).data().toString();
    }

private slots:
    void initTestCase() { markChildProcesses(); }

    void theShowKeepsABotsErrorMessagesToItself()
    {
        const Sandbox sandbox;
        WindowDriver driver("[view]\nreducedMotion=true");
        driver.drop({sandbox.write(u"a.py"_s, "raise SystemExit('my secret')"),
                     sandbox.write(u"b.py"_s, pythonBot("rock"))});
        run(driver);
        driver.click("showTournament");
        QTRY_VERIFY(driver.text("forfeit").contains(u"exited"));
        QVERIFY(!driver.text("forfeit").contains(u"secret"));
    }

    void theRankingChangesWithoutPlayingAndIsStored()
    {
        WindowDriver driver;
        // Always Rock wins both its matches narrowly, and Cycle routs Copycat.
        Archive played{.plan = planOf({u"rock"_s, u"cycle"_s, u"copycat"_s}), .roster = Roster(3)};
        for (const auto &[one, two, points] : {std::tuple(0, 1, 1), {0, 2, 1}, {1, 2, 90}})
            played.records << MatchRecord{.pairing = {{one, two}},
                                          .sides = {{{{.score = points}, {}}}}};
        driver.model().writer.store().saveTournament(
            {u"played"_s, QDateTime::currentDateTime(), 3, played.toBytes()});
        driver.press(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(leader(driver), u"Cycle"_s);
        driver.openMatchSettings();
        driver.choose("rankBy", static_cast<int>(RankBy::Wins));
        QCOMPARE(leader(driver), u"Always Rock"_s);

        driver.relaunch({Language::English});
        driver.press(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(driver.find<QComboBox>("storedTournament")->count(), 1);
        QCOMPARE(driver.find<QComboBox>("rankBy")->currentText(), u"Rank by wins"_s);
        driver.clickSegment("resultTabs", 2);
        QCOMPARE(driver.find<QTableView>("crossTable")->model()->headerData(0, Qt::Vertical),
                 u"1  Always Rock"_s);
        driver.click("showTournament");
        driver.click("toPodium");
        QVERIFY(
            driver.find("podium")->accessibleDescription().startsWith(u"1. Always Rock. Wins: 2"));
    }

    void aMatchShowsItsVoidRoundsAndNoLogForABuiltInBot()
    {
        WindowDriver driver;
        driver.press(Qt::Key_2, Qt::ControlModifier);
        const MatchRecord record{
            .pairing = {{0, 1}}, .moves = {{Move::Rock, Move::Paper}}, .voidRounds = 2};
        driver.model().tournament.restore(
            {planOf({u"rock"_s, mockBot("untidy.py")}), Roster(2), {record}});
        driver.clickSegment("resultTabs", 2);
        const auto *cross = driver.find<QTableView>("crossTable");
        QTest::mouseClick(cross->viewport(), Qt::LeftButton, {},
                          cross->visualRect(cross->model()->index(0, 1)).center());
        QVERIFY(driver.text("matchNote").startsWith(u"2 rounds in which a player answered NONE"));
        QVERIFY(!driver.find("log1")->isVisible());
        QVERIFY(driver.find("log2")->isVisible());
    }

    void aTimedShowSetsItsOwnPace()
    {
        WindowDriver driver;
        driver.model().tournament.start(planOf({u"rock"_s, u"cycle"_s, u"random"_s}));
        waitForEnd(driver);
        driver.press(Qt::Key_2, Qt::ControlModifier);
        driver.click("showTournament");
        driver.choose("showLength", 1);
        QVERIFY(!driver.find("speed")->isVisible());
        const QString round = driver.text("roundCounter");
        QTRY_VERIFY(driver.text("roundCounter") != round);
        driver.choose("showLength", 0);
        QVERIFY(driver.find("speed")->isVisible());
    }

    void theShowSaysWhyAMatchIsShort()
    {
        WindowDriver driver("[view]\nreducedMotion=true");
        driver.press(Qt::Key_2, Qt::ControlModifier);
        MatchRecord record{.pairing = {{0, 1}}, .voidRounds = 1};
        record.moves.assign(299, {Move::Rock, Move::Paper});
        Archive played{planOf({u"rock"_s, u"cycle"_s}), Roster(2), {record}};
        record.moves.push_back(record.moves.back());
        record.voidRounds = 0;
        record.pairing.game = 1;
        played.records << record;
        played.plan.games = 2;
        driver.model().tournament.restore(played);

        driver.click("showTournament");
        QTRY_VERIFY(driver.find("showNote")->isVisible());
        driver.click("skipMatch");
        QTRY_COMPARE(driver.text("roundCounter"), u"Round 299 of 299"_s);
        QVERIFY(driver.text("showNote").startsWith(u"1 round in which a player answered NONE"));
        driver.click("skipMatch");
        QCOMPARE(driver.text("showTitle"), u"Match 2 of 2"_s);
        QVERIFY(!driver.find("showNote")->isVisible());
    }
};

REGISTER_TEST(ClassResultsTest)
#include "class_results_test.moc"
