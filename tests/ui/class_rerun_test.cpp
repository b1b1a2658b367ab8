#include "class_test.h"

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// Late and corrected work, and which matches are then played again.
class ClassRerunTest : public ClassWindowTest
{
    Q_OBJECT

private slots:
    void initTestCase() { markChildProcesses(); }

    void aLateFileAfterARestartPlaysOnlyItsOwnMatches()
    {
        const Sandbox sandbox;
        WindowDriver driver;
        dropAndCheck(driver, writeClass(sandbox));
        pick(driver, u"dois.py"_s);
        clickRow(driver, 1);
        driver.press(Qt::Key_Space);
        run(driver);
        const Seed seed = driver.model().tournament.plan().seed;

        driver.relaunch({Language::English});
        driver.drop({sandbox.write(u"late.py"_s, pythonBot("scissors"))});
        QCOMPARE(ticked(driver), (QStringList{u"Ana Araújo bot.py"_s, u"Carla Costa dois.py"_s,
                                              u"Davi Dias"_s, u"late.py"_s}));
        QCOMPARE(driver.find<QListView>("entrants")->model()->rowCount(),
                 std::ssize(builtInBots()) + 5);
        QVERIFY(driver.text("tournamentStatus").contains(u"are kept"));
        run(driver);
        QCOMPARE(driver.model().tournament.plan().seed, seed);
        QCOMPARE(driver.text("tournamentStatus"),
                 u"Matches played: 6 of 6\n3 matches kept from the last run."_s);

        QCOMPARE(driver.find<QPushButton>("runTournament")->text(), u"Run again"_s);
        run(driver);
        QCOMPARE_NE(driver.model().tournament.plan().seed, seed);
        QCOMPARE(driver.text("tournamentStatus"), u"Matches played: 6 of 6"_s);
    }

    void aCorrectedSubmissionReplacesTheStudentsEntry()
    {
        const Sandbox sandbox;
        WindowDriver driver;
        driver.drop({writeClass(sandbox)});
        run(driver);
        driver.drop({sandbox.write(u"late.zip"_s, zipOf({{moodleFolder("Davi Dias", 4) + "davi.py",
                                                          pythonBot("paper")}}))});
        QCOMPARE(ticked(driver).mid(2), (QStringList{u"Carla Costa"_s, u"Davi Dias davi.py"_s}));
        run(driver);
        QCOMPARE(driver.model().tournament.matchesReused(), 3);

        // Another setting makes every match a different one.
        driver.openMatchSettings();
        driver.choose("tournamentScoring", static_cast<int>(Scoring::Simple));
        run(driver);
        QCOMPARE(driver.model().tournament.matchesReused(), 0);
    }

    void aSingleFileWithAStudentsNameReplacesTheirWork_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("plays");
        QTest::newRow("name first") << u"Ana Araújo - novo.py"_s << u"novo.py"_s;
        QTest::newRow("name last") << u"novo - ana araujo.py"_s << u"novo.py"_s;
        QTest::newRow("name alone") << u"ana_araujo.py"_s << u"ana_araujo.py"_s;
    }

    void aSingleFileWithAStudentsNameReplacesTheirWork()
    {
        QFETCH(const QString, file);
        QFETCH(const QString, plays);
        const Sandbox sandbox;
        WindowDriver driver;
        driver.drop({writeClass(sandbox)});
        driver.drop({sandbox.write(file, pythonBot("paper"))});
        QCOMPARE(ticked(driver).size(), 4);
        QCOMPARE(driver.text("entryWarning"), u"Replaced the earlier submission of: Ana Araújo."_s);
        QVERIFY(!driver.find("untickEarlier")->isVisible());
        run(driver);

        driver.relaunch({Language::English, 1});
        driver.press(Qt::Key_2, Qt::ControlModifier);
        QTRY_COMPARE(ticked(driver).value(0), u"Ana Araújo "_s + plays);
        QTRY_VERIFY(!driver.model().tournamentSetup().isBusy());
        QCOMPARE(driver.model().tournamentSetup().missingFilesWarning(), QString());
    }

    void gradesThatAreOutOfDateAreExportedOnlyAfterAWarning()
    {
        const Sandbox sandbox;
        WindowDriver driver;
        driver.drop({writeClass(sandbox)});
        run(driver);
        driver.drop({sandbox.write(u"Davi Dias.py"_s, pythonBot("paper"))});
        driver.clickSegment("resultTabs", 1);
        driver.click("exportGrades");
        QVERIFY(answer(driver, true).contains(u"press Start first"));
        driver.pickFile(sandbox.path());
        QVERIFY(QFile::exists(sandbox.path(u"grades/grades.csv"_s)));
    }

    void aStoppedRunLosesNoMatchOfTheTournamentBeforeIt()
    {
        SKIP_WITHOUT_SANDBOX();
        const Sandbox sandbox;
        WindowDriver driver;
        driver.drop({writeClass(sandbox)});
        run(driver);
        driver.drop({mockBot("never_ready.py")});
        driver.click("runTournament");
        driver.click("stopTournament");
        QTRY_COMPARE(driver.model().tournament.state(), TournamentModel::State::Stopped);
        clickRow(driver, 4);
        driver.click("removeEntrant");
        run(driver);
        QCOMPARE(driver.model().tournament.matchesReused(), 6);
    }

    void aZipThatIsGoneIsNamedBeforeAnythingRuns()
    {
        SKIP_WITHOUT_SANDBOX();
        const Sandbox sandbox;
        WindowDriver driver;
        driver.drop({writeClass(sandbox)});
        run(driver);
        QVERIFY(QFile::remove(sandbox.path(u"turma.zip"_s)));
        driver.relaunch({Language::English});
        driver.press(Qt::Key_2, Qt::ControlModifier);
        driver.click("runTournament");
        QVERIFY(answer(driver, false).contains(u"plays every match anew"));
        driver.drop({sandbox.write(u"late.py"_s, pythonBot("paper"))});
        QVERIFY(driver.text("missingFilesText")
                    .contains(u"4 students could not be read again from 'turma.zip'"));
        QCOMPARE(ticked(driver).size(), 5);

        driver.click("runTournament");
        QVERIFY(answer(driver, true).contains(u"turma.zip"));
        waitForEnd(driver);
        QCOMPARE(driver.model().tournament.matchesReused(), 6);
        QCOMPARE(driver.model().tournament.standings().forfeitsAgainst(0, 1), 0);
        QCOMPARE(driver.model().tournament.standings().forfeitsAgainst(0, 4), 1);

        driver.drop({writeClass(sandbox)});
        QVERIFY(!driver.find("missingFiles")->isVisible());
        run(driver);
        QCOMPARE(driver.model().tournament.standings().forfeitsAgainst(0, 4), 0);
    }
};

REGISTER_TEST(ClassRerunTest)
#include "class_rerun_test.moc"
