#include "class_test.h"

#include <QCheckBox>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// Running a class with and without isolation, and what happens when the computer cannot.
class ClassIsolationTest : public ClassWindowTest
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        markChildProcesses();
        // Its first answer is kept, so it must be asked before a test empties the PATH.
        std::ignore = canIsolate();
    }

    void aMissingToolIsBlamedOnTheComputer()
    {
        const Sandbox sandbox;
        WindowDriver driver;
        driver.drop(
            {sandbox.write(u"a.js"_s, "// rps ready"), sandbox.write(u"b.js"_s, "// rps ready")});
        driver.openMatchSettings();
        driver.click("isolateBots");
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", sandbox.path().toLocal8Bit());
        run(driver);
        QVERIFY(driver.text("tournamentStatus").contains(u"lacks a tool that 2 bots need"));
    }

    void withoutIsolationNothingRunsUntilTheUserAgrees()
    {
        SKIP_WITHOUT_SANDBOX();
        const Sandbox sandbox;
        WindowDriver driver;
        driver.model().tournamentSetup().isolation().setProbe([] { return u"No <b>bwrap</b>."_s; });
        driver.drop({writeClass(sandbox)});
        driver.openMatchSettings();
        QVERIFY(driver.text("isolationNote").contains(u"not available"));
        for (const char *button : {"runTournament", "showTournament"}) {
            driver.click(button);
            QVERIFY(answer(driver, false).contains(u"No <b>bwrap</b>."));
            QCOMPARE(driver.model().tournament.state(), TournamentModel::State::Empty);
            QVERIFY(driver.find("entrants")->isVisible());
        }
        driver.click("showTournament");
        answer(driver, true);
        waitForEnd(driver);
        QVERIFY(driver.find("showTitle")->isVisible());
        QVERIFY(!driver.model().tournament.plan().isolatesBots);
    }

    void windowsTellsTheTeacherBeforeAnythingRuns()
    {
        if (isOnLinux())
            QSKIP("Linux has isolation.");
        const Sandbox sandbox;
        WindowDriver driver;
        driver.press(Qt::Key_2, Qt::ControlModifier);
        driver.openMatchSettings();
        QTRY_VERIFY(driver.text("isolationNote").startsWith(u"Isolation is not available"));
        driver.drop({writeClass(sandbox)});
        driver.click("runTournament");
        QVERIFY(answer(driver, false).startsWith(u"On Windows, bots cannot be isolated."));
        QCOMPARE(driver.model().tournament.state(), TournamentModel::State::Empty);
    }

    void onlyTheUserSwitchesIsolationOff()
    {
        SKIP_WITHOUT_SANDBOX();
        const Sandbox sandbox;
        const QByteArray writer = "open('" + sandbox.path(u"escaped"_s).toUtf8() + "', 'w')\n";
        WindowDriver driver;
        driver.drop({sandbox.write(u"a/a.py"_s, writer + pythonBot("rock")), mockBot("untidy.py")});
        driver.openMatchSettings();
        driver.click("isolateBots");
        QVERIFY(driver.text("isolationNote").contains(u"your rights"));
        run(driver);
        QVERIFY(QFile::remove(sandbox.path(u"escaped"_s)));

        driver.relaunch({Language::English});
        driver.press(Qt::Key_2, Qt::ControlModifier);
        QVERIFY(driver.find<QCheckBox>("isolateBots")->isChecked());
        run(driver);
        QVERIFY(!QFile::exists(sandbox.path(u"escaped"_s)));
    }

    void theComputersTroubleIsShown()
    {
        SKIP_WITHOUT_SANDBOX();
        const Sandbox sandbox;
        WindowDriver driver;
        driver.drop({mockBot("exits.py"), mockBot("untidy.py")});
        TournamentSetup &setup = driver.model().tournamentSetup();
        setup.setSettings({.logFolder = sandbox.write(u"a file"_s, "") + "/logs"_L1});
        driver.click("showTournament");
        QTRY_VERIFY(driver.text("tournamentFailureText").contains(u"a file"));
        QTRY_COMPARE(driver.model().tournament.state(), TournamentModel::State::Stopped);
        QVERIFY(!driver.find("exportGrades")->isEnabled());
    }
};

REGISTER_TEST(ClassIsolationTest)
#include "class_isolation_test.moc"
