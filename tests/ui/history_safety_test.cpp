#include "support/history.h"
#include "support/moves.h"
#include "support/test_registry.h"
#include "support/window_driver.h"

#include <QDir>
#include <QLockFile>
#include <QSlider>
#include <QTableView>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class HistorySafetyTest : public WindowTest
{
    Q_OBJECT

    static constexpr auto noMotion = "[view]\nreducedMotion=true\n";

    static int rowsIn(WindowDriver &driver)
    {
        return driver.find<QTableView>("matches")->model()->rowCount();
    }

    static void restore(WindowDriver &driver, const QString &path)
    {
        driver.chooseFromMenu("restore", "historyFiles");
        driver.pickFile(path);
        driver.click("confirm");
    }

private slots:
    void backsUpAndRestores_data() { addLanguageRows(); }
    void backsUpAndRestores()
    {
        QFETCH(const Language, language);
        QFETCH(const bool, portuguese);
        WindowDriver driver(noMotion, {language});
        driver.type(u"123"_s);
        driver.clickSegment("tabs", 3);
        const Sandbox folder;
        driver.chooseFromMenu("backUp", "historyFiles");
        driver.pickFile(folder.path(u"mine"_s));
        QVERIFY(driver.text("historyStatus").contains(u"mine.sqlite"));

        driver.press(Qt::Key_N, Qt::ControlModifier);
        driver.type(u"11"_s);
        driver.clickSegment("tabs", 3);
        QCOMPARE(rowsIn(driver), 2);
        restore(driver, folder.write(u"notes.sqlite"_s, "Not a history"));
        QVERIFY(driver.text("historyStatus")
                    .contains(portuguese ? u"nada foi restaurado"_s : u"nothing was restored"_s));
        QCOMPARE(rowsIn(driver), 2);

        restore(driver, folder.path(u"mine.sqlite"_s));
        QVERIFY(driver.text("historyStatus").contains(u"history.sqlite.replaced-"));
        QCOMPARE(rowsIn(driver), 1);

        // The match on the screen goes into the restored history, whole, with its next round.
        driver.clickSegment("tabs", 0);
        driver.type(u"1"_s);
        QCOMPARE(HistoryStore(driver.historyPath()).summaries().front().rounds, 3);
        QCOMPARE(HistoryStore(driver.historyPath()).summaries().size(), 2);
    }

    void aBackupSaysWhenItLacksRoundsThatAreNotSavedYet()
    {
        WindowDriver driver(noMotion);
        driver.type(u"1"_s);
        const auto lock = Database(driver.historyPath()).lockForWriting();
        driver.type(u"2"_s);
        driver.clickSegment("tabs", 3);
        const Sandbox folder;
        driver.chooseFromMenu("backUp", "historyFiles");
        driver.pickFile(folder.path(u"mine"_s));
        QVERIFY(driver.text("historyStatus").contains(u"The latest rounds are not in it"));
    }

    void quittingSavesTheMatchIntoAFileThatWasReplaced()
    {
        WindowDriver driver(noMotion);
        driver.type(u"12"_s);
        QVERIFY(QFile::remove(driver.historyPath()));
        driver.relaunch({Language::English});
        QTRY_VERIFY(driver.text("offerText").contains(u"after 2 rounds"));

        // The offer goes with the history that held the match.
        const Sandbox folder;
        HistoryStore(folder.path(u"other.sqlite"_s)).merge({anyMatch(1)});
        driver.clickSegment("tabs", 3);
        restore(driver, folder.path(u"other.sqlite"_s));
        QVERIFY(!driver.find("offer")->isVisible());
    }

    void aDamagedMatchIsNamedAndTheRestGiveTellsAndAreExported()
    {
        WindowDriver driver(noMotion);
        const PlayerRef ana = PlayerRef::person(u"Ana"_s);
        const QString rocks(30, u'R');
        HistoryStore(driver.historyPath())
            .merge({storedMatch(ana, PlayerRef::builtIn("cycle"), rocks, rocks),
                    storedMatch(ana, PlayerRef::builtIn("rock"), rocks, rocks)});
        OtherProgram(driver.historyPath()).run("UPDATE moves SET letters = 'X' WHERE match = 1");

        driver.clickSegment("tabs", 3);
        driver.click("allTells");
        QVERIFY(driver.text("tellsTitle").endsWith(u"30 rounds in 1 game"));
        QVERIFY(driver.text("tellsStatus").contains(u"Ana vs Cycle"));
        driver.click("closeTells");

        const Sandbox folder;
        driver.chooseFromMenu("exportHistory", "historyFiles");
        driver.pickFile(folder.path(u"all"_s));
        QVERIFY(driver.text("historyStatus").contains(u"Ana vs Cycle"));
        QCOMPARE(readFile(folder.path(u"all.csv"_s)).count('\n'), 31);
    }

    void aLongJumpInAReplayShowsProgressAndCanBeCancelled()
    {
        WindowDriver driver(noMotion);
        const PlayerRef champion = PlayerRef::builtIn("champion");
        HistoryStore(driver.historyPath())
            .merge({storedMatch(champion, champion, QString(maxRounds, u'R'),
                                QString(maxRounds, u'P'))});
        driver.clickSegment("tabs", 3);
        driver.click("replay");

        driver.setWaitsForTasks(false);
        driver.press(Qt::Key_End);
        QTRY_VERIFY(driver.find("replayTask")->isVisible());
        driver.click("replayTaskCancel");
        QTRY_VERIFY(!driver.find("replayTask")->isVisible());
        QCOMPARE(driver.find<QSlider>("replayPosition")->value(), 1);
        QCOMPARE(driver.text("roundCounter"), u"Round 1"_s);
    }
};

REGISTER_TEST(HistorySafetyTest)
#include "history_safety_test.moc"
