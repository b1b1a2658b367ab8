#include "class_test.h"

#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QPlainTextEdit>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// The teacher's path in the window: the kit, the flags, the grades and Moodle's files.
class AssignmentTest : public ClassWindowTest
{
    Q_OBJECT

    static QString findings(WindowDriver &driver)
    {
        return driver.find<QPlainTextEdit>("entrantProblem")->toPlainText();
    }

    static QString gradeAt(WindowDriver &driver, int row)
    {
        return driver.model()
            .tournamentSetup()
            .entrants()
            .index(row)
            .data(EntrantListModel::gradeRole)
            .toString();
    }

    static void confirmDialog(WindowDriver &driver)
    {
        driver.click(QApplication::activeModalWidget()->findChild<QPushButton *>(u"confirm"_s));
        driver.window().activateWindow();
        waitForTasks();
    }

    static void typeInto(QWidget *field, const QString &text)
    {
        QTest::keySequence(field, QKeySequence::SelectAll);
        QTest::keyClicks(field, text);
    }

    /// Bia copied from Ana, Caio has the starter, and Davi's bot fails.
    static QString writeFlaggedClass(const Sandbox &sandbox)
    {
        return sandbox.write(
            u"turma.zip"_s,
            zipOf({{moodleFolder("Ana", 1) + "bot.py", pythonBot("papel")},
                   {moodleFolder("Bia", 2) + "robo.py", "# <b>Mine</b>\n" + pythonBot("papel")},
                   {moodleFolder("Caio", 3) + "bot.py",
                    readFile(dataPath(u"../../resources/bots/first_bot.py"_s))},
                   {moodleFolder("Davi", 4) + "bot.py", mockPython("", "1 / 0")}}));
    }

private slots:
    void initTestCase() { markChildProcesses(); }

    void theKitHasTheRubricThatWasSetLongBefore()
    {
        const Sandbox sandbox;
        WindowDriver driver;
        driver.press(Qt::Key_2, Qt::ControlModifier);
        driver.click("editRubric");
        typeInto(driver.find<QDoubleSpinBox>("weight-champion"),
                 u"2,5"_s); // Either decimal mark will do.
        QCOMPARE(driver.text("rubricTotal"), u"Total: 12.5"_s);
        confirmDialog(driver);

        driver.relaunch({Language::English});
        driver.press(Qt::Key_2, Qt::ControlModifier);
        driver.click("saveKit");
        driver.pickFile(sandbox.path());
        QVERIFY(driver.text("gradesSavedText").startsWith(u"The kit is in"));
        QVERIFY(readFile(sandbox.path(u"assignment.html"_s)).contains("Beats Champion"));
    }

    void theFlagsShowBeforeStart()
    {
        const Sandbox sandbox;
        WindowDriver driver;
        dropAndCheck(driver, writeFlaggedClass(sandbox));
        QTRY_COMPARE(driver.text("checkSummary"), u"3 flagged · 1 with a problem"_s);
        QVERIFY(findings(driver).contains(u"The same work as Bia")
                && findings(driver).contains(u"Forgiven: its moves"));
        driver.click("readCode");
        const auto panes =
            QApplication::activeModalWidget()->findChildren<QPlainTextEdit *>(u"code"_s);
        QCOMPARE(panes.size(), 2);
        QVERIFY(panes[1]->toPlainText().startsWith(u"  1  # <b>Mine</b>\n"));
        QApplication::activeModalWidget()->close();
        driver.window().activateWindow();

        clickRow(driver, 3);
        QVERIFY(findings(driver).contains(u"ZeroDivisionError"));
        QCOMPARE(driver.model().tournament.state(), TournamentModel::State::Empty);
    }

    void gradesGoBackToMoodle()
    {
        const Sandbox sandbox;
        WindowDriver driver;
        dropAndCheck(driver, writeFlaggedClass(sandbox));
        run(driver);
        QCOMPARE(gradeAt(driver, 0), u"5 of 10"_s);
        QCOMPARE(gradeAt(driver, 2), QString());
        clickRow(driver, 2);
        driver.click("gradeAnyway");
        run(driver);
        QCOMPARE(driver.model().tournament.matchesReused(), 6);
        QVERIFY(gradeAt(driver, 2).endsWith(u" of 10"));

        // A stored tournament has all that its grades need.
        driver.relaunch({Language::English});
        driver.press(Qt::Key_2, Qt::ControlModifier);
        driver.click("exportGrades");
        driver.pickFile(sandbox.path());
        driver.click("chooseWorksheet");
        driver.pickFile(
            sandbox.write(u"other.csv"_s, "Identifier,Grade,Maximum Grade\nParticipant 9,,10\n"));
        QVERIFY(driver.text("tournamentFailureText").contains(u"another assignment"));

        driver.click("chooseWorksheet");
        driver.pickFile(sandbox.write(
            u"w.csv"_s, "Identifier,Grade,Maximum Grade\nParticipant 1,,20\nParticipant 2,3,20\n"));
        QVERIFY(
            driver.text("gradesSavedText").contains(u"kept: Bia (3, where the rubric gives 10)"));
        QVERIFY(readFile(sandbox.path(u"grades/worksheet.csv"_s))
                    .endsWith("1,10.00,20\nParticipant 2,3,20\n"));
        driver.click("replaceGrades");
        QVERIFY(readFile(sandbox.path(u"grades/worksheet.csv"_s)).endsWith("2,10.00,20\n"));
        QVERIFY(QFileInfo::exists(sandbox.path(u"grades/feedback.zip"_s)));
    }

    void aResubmissionCanBeTakenBackAlsoAfterARestart()
    {
        const Sandbox sandbox;
        WindowDriver driver;
        dropAndCheck(driver, writeFlaggedClass(sandbox));
        for (const bool restarts : {false, true}) {
            dropAndCheck(driver, sandbox.write(u"Ana - late.py"_s, "def ("));
            QCOMPARE(ticked(driver).front(), u"Ana late.py"_s);
            if (restarts) {
                run(driver);
                driver.relaunch({Language::English});
                driver.press(Qt::Key_2, Qt::ControlModifier);
                clickRow(driver, 0);
            }
            driver.click("takeBack");
            QCOMPARE(ticked(driver).front(), u"Ana bot.py"_s);
        }
    }

    void theTeacherSaysWhoseFilesTheyAre()
    {
        WindowDriver driver;
        driver.drop({dataPath(u"classes/drive-no-names.zip"_s)});
        for (const auto &[file, student] : {std::pair("owner-bot.py", u"Ana"_s),
                                            {"owner-tactics.py", u"Ana"_s},
                                            {"owner-bot(1).py", u"Bia"_s},
                                            {"owner-tactics(1).py", u"Bia"_s}})
            typeInto(driver.find<QLineEdit>(file), student);
        confirmDialog(driver);
        run(driver);
        QCOMPARE(ticked(driver), (QStringList{u"Ana bot.py"_s, u"Bia bot.py"_s}));
        QCOMPARE(driver.model().tournament.records().front().moves.front(),
                 (PerSeat<Move>{Move::Rock, Move::Paper}));

        driver.relaunch({Language::English});
        driver.press(Qt::Key_2, Qt::ControlModifier);
        QCOMPARE(driver.model().tournamentSetup().missingFilesWarning(), QString());
        QVERIFY(!QApplication::activeModalWidget());
    }

    void aClassOnTheCommandLineIsOnlyListed()
    {
        const Sandbox sandbox;
        WindowDriver driver({}, {Language::English, 1, {writeClass(sandbox)}});
        QTRY_COMPARE(driver.window().findChildren<QListView *>(u"entrants"_s).size(), 1);
        waitForTasks();
        QTRY_COMPARE(driver.text("checkSummary"), u"1 with a problem · 3 not tried yet"_s);
        QVERIFY(!driver.model().tournamentSetup().check().isRunning());
        driver.startTournament("checkEntrants");
        waitForCheck(driver);
        QTRY_COMPARE(driver.text("checkSummary"), u"2 ready · 2 with a problem"_s);
    }

    void withoutIsolationNoTrialRunsUntilTheTeacherAgrees()
    {
        const Sandbox sandbox;
        const QString mark = sandbox.path(u"ran"_s);
        WindowDriver driver;
        driver.model().isolation.setProbe([] { return u"No sandbox."_s; });
        driver.drop({sandbox.write(
            u"c.zip"_s,
            zipOf({{moodleFolder("Ana", 1) + "a.py", "open('" + mark.toUtf8() + "', 'w')"},
                   {moodleFolder("Ana", 1) + "b.py", pythonBot()},
                   {moodleFolder("Bia", 2) + "b.py", pythonBot("paper")}}))});
        QVERIFY(!driver.model().tournamentSetup().check().isRunning());
        driver.click("checkEntrants");
        answer(driver, false);
        QVERIFY(!QFile::exists(mark));

        driver.click("runTournament");
        answer(driver, true);
        waitForEnd(driver);
        QVERIFY(QFile::exists(mark));
        QCOMPARE(ticked(driver).front(), u"Ana b.py"_s);
    }
};

REGISTER_TEST(AssignmentTest)
#include "assignment_test.moc"
