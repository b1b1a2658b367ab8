#include "support/processes.h"
#include "support/test_registry.h"
#include "support/tournaments.h"
#include "support/window_driver.h"
#include "support/zips.h"

#include <QComboBox>
#include <QLineEdit>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// A tournament and a workshop draft outlive the window.
class UnfinishedWorkTest : public WindowTest
{
    Q_OBJECT

    static void fillACell(WindowDriver &driver)
    {
        driver.press(Qt::Key_B, Qt::ControlModifier);
        driver.type(u"7"_s);
    }

    static void runToItsEnd(WindowDriver &driver)
    {
        driver.startTournament();
        QTRY_COMPARE_WITH_TIMEOUT(driver.model().tournament.state(),
                                  TournamentModel::State::Complete, 120'000);
        waitForTasks();
    }

private slots:
    void initTestCase() { markChildProcesses(); }

    void aTournamentGoesOnAfterAQuit()
    {
        const Sandbox files;
        WindowDriver driver({}, {Language::English, {}});
        const QByteArray slow = mockPython("import time", "time.sleep(0.001) or 'rock'");
        driver.drop({files.write(u"a.py"_s, slow), files.write(u"b.py"_s, slow),
                     files.write(u"c.py"_s, slow), files.write(u"d.py"_s, slow)});
        driver.startTournament();
        QTRY_VERIFY_WITH_TIMEOUT(!driver.model().tournament.records().empty(), 60'000);
        driver.click("runTournament");
        const qsizetype played = driver.model().tournament.records().size();
        const Seed seed = driver.model().tournament.plan().seed;
        QCOMPARE_LT(played, 6);

        driver.relaunch({Language::English, {}});
        driver.press(Qt::Key_2, Qt::ControlModifier);
        const TournamentModel &tournament = driver.model().tournament;
        QCOMPARE_GE(tournament.records().size(), played);
        QVERIFY(driver.text("tournamentStatus").startsWith(u"Stopped."));
        const qsizetype kept = tournament.records().size();
        runToItsEnd(driver);
        QCOMPARE(tournament.matchesReused(), kept);
        QCOMPARE(tournament.plan().seed, seed);
        QCOMPARE(driver.find<QComboBox>("storedTournament")->count(), 1);
    }

    void whatStartPromisesToKeepIsKept()
    {
        const Sandbox files;
        WindowDriver driver({}, {Language::English, {}});
        driver.press(Qt::Key_2, Qt::ControlModifier);
        driver.model().tournamentSetup().entrants().choose(
            planOf({u"rock"_s, u"cycle"_s, u"random"_s}).entrants);
        runToItsEnd(driver);

        driver.drop({files.write(u"a.py"_s, pythonBot())});
        QVERIFY(driver.text("tournamentStatus").contains(u"are kept"));
        runToItsEnd(driver);
        QCOMPARE(driver.model().tournament.matchesReused(), 3);
    }

    void aDraftIsThereAtTheNextLaunchWithAllItsTables()
    {
        WindowDriver driver;
        fillACell(driver);
        const BotTable first = driver.model().workshop.draft().table();
        driver.choose("tableCue", static_cast<int>(Cue::Result));
        driver.click("tableBotName");
        driver.type(u"Ana"_s);

        driver.relaunch({Language::English, {}});
        driver.press(Qt::Key_B, Qt::ControlModifier);
        QCOMPARE(driver.find<QLineEdit>("tableBotName")->text(), u"Ana"_s);
        QCOMPARE(driver.model().workshop.draft().table().shape.cue, Cue::Result);
        driver.choose("tableCue", static_cast<int>(first.shape.cue));
        QCOMPARE(driver.model().workshop.draft().table(), first);
        QVERIFY(first != BotTable::uniform(first.shape));
        QCOMPARE(driver.text("workshopStatus"), u"Not saved"_s);
    }

    void eachWindowKeepsItsOwnDraft()
    {
        const Sandbox folder;
        Isolation isolation;
        {
            WorkshopModel one(isolation, folder.path());
            WorkshopModel two(isolation, folder.path());
            one.setName(u"Ana"_s);
            two.restoreDraft();
            QCOMPARE(two.name(), QString());
            two.setName(u"Bia"_s);
        }
        QSet<QString> names;
        for (int launch = 0; launch < 3; ++launch) {
            WorkshopModel next(isolation, folder.path());
            next.restoreDraft();
            names << next.name();
            next.startNew();
        }
        QCOMPARE(names, (QSet<QString>{u"Ana"_s, u"Bia"_s, {}}));
    }

    void aDraftOfFormatOneOpensWhole()
    {
        const Sandbox folder;
        folder.write(u"drafts/a.json"_s, readFile(dataPath(u"draft-format-1.json"_s)));
        Isolation isolation;
        WorkshopModel workshop(isolation, folder.path());
        workshop.restoreDraft();
        QCOMPARE(workshop.name(), u"Eco"_s);
        QVERIFY(workshop.isModified());
        workshop.draft().setCue(Cue::TheirMove);
        QCOMPARE(workshop.draft().tickets(0, 0), 7);
    }

    void saveAsksBeforeItReplacesWhatSomebodyElseChanged()
    {
        const Sandbox folder;
        const QString path = folder.path(u"a.jokenpo"_s);
        WindowDriver driver;
        fillACell(driver);
        driver.chooseFromMenu("saveTableBotAs", "shelf");
        driver.pickFile(path);
        const QByteArray saved = readFile(path);

        for (const bool agrees : {false, true}) {
            folder.write(u"a.jokenpo"_s, "my notes");
            driver.click("saveTableBot");
            QVERIFY(driver.question().contains(u"changed outside the workshop"));
            driver.answer(agrees);
            QCOMPARE(readFile(path), agrees ? saved : "my notes"_ba);
        }
    }
};

REGISTER_TEST(UnfinishedWorkTest)
#include "unfinished_work_test.moc"
