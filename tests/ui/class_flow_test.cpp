#include "support/processes.h"
#include "support/test_registry.h"
#include "support/tournaments.h"
#include "support/window_driver.h"
#include "support/zips.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDesktopServices>
#include <QListView>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTableView>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// A teacher's work in the window, from the class's zip to the grades.
class ClassFlowTest : public WindowTest
{
    Q_OBJECT

    /// Ana and Bruno can play, Carla has two bots, and Davi has none.
    static QString writeClass(const Sandbox &sandbox)
    {
        return sandbox.write(
            u"turma.zip"_s,
            zipOf({{moodleFolder("Ana Araújo", 1) + "bot.py", pythonBot("rock")},
                   {moodleFolder("Bruno Braga", 2) + "bot.py", pythonBot("scissors")},
                   {moodleFolder("Carla Costa", 3) + "um.py", pythonBot("rock")},
                   {moodleFolder("Carla Costa", 3) + "dois.py", pythonBot("paper")},
                   {moodleFolder("Davi Dias", 4) + "notas.txt", "Sorry"}}));
    }

    static QStringList ticked(WindowDriver &driver)
    {
        const QAbstractItemModel *list = driver.find<QListView>("entrants")->model();
        QStringList entries;
        for (int row = 0; row < list->rowCount(); ++row) {
            const QModelIndex index = list->index(row, 0);
            if (index.data(Qt::CheckStateRole).toInt() == Qt::Checked)
                entries << (index.data().toString() + u' '
                            + index.data(EntrantListModel::fileRole).toString())
                               .trimmed();
        }
        return entries;
    }

    static void clickRow(WindowDriver &driver, int row)
    {
        driver.clickSegment("resultTabs", 0);
        const auto *list = driver.find<QListView>("entrants");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(row, 0)).center());
    }

    static void pick(WindowDriver &driver, const QString &file)
    {
        const auto *box = driver.find<QComboBox>("entrantFile");
        driver.choose("entrantFile", box->findText(file));
    }

    static void waitForEnd(WindowDriver &driver)
    {
        const auto isComplete = [&] {
            return driver.model().tournament.state() == TournamentModel::State::Complete
                   && !driver.model().tournamentSetup().isEdited();
        };
        if (!QTest::qWaitFor(isComplete, 120'000))
            throw std::runtime_error("the tournament did not end");
        waitForTasks();
    }

    static void run(WindowDriver &driver)
    {
        driver.startTournament();
        waitForEnd(driver);
    }

    static QString leader(WindowDriver &driver)
    {
        return driver.find<QTableView>("standings")->model()->index(0, 1).data().toString();
    }

    /// Returns the question.
    static QString answer(WindowDriver &driver, bool agrees)
    {
        const auto *box = qobject_cast<QMessageBox *>(QApplication::activeModalWidget());
        if (!box)
            throw std::runtime_error("no question is asked");
        const QString question = box->text();
        driver.click(agrees ? box->findChild<QPushButton *>(u"confirm"_s) : box->defaultButton());
        driver.window().activateWindow();
        waitForTasks();
        return question;
    }

    QUrl m_opened;

public slots:
    void open(const QUrl &url) { m_opened = url; }

private slots:
    void initTestCase()
    {
        markChildProcesses();
        QDesktopServices::setUrlHandler(u"file"_s, this, "open");
    }
    void cleanupTestCase() { QDesktopServices::unsetUrlHandler(u"file"_s); }

    void aZipGoesFromDropToGrades_data() { addLanguageRows(); }
    void aZipGoesFromDropToGrades()
    {
        QFETCH(const Language, language);
        QFETCH(const bool, portuguese);
        const Sandbox sandbox;
        WindowDriver driver({}, {language, 1});
        driver.drop({writeClass(sandbox)});
        QCOMPARE(ticked(driver), (QStringList{u"Ana Araújo bot.py"_s, u"Bruno Braga bot.py"_s,
                                              u"Carla Costa"_s, u"Davi Dias"_s}));
        QCOMPARE(driver.text("entryHint"),
                 portuguese ? u"4 alunos adicionados. 2 entregas têm problemas."_s
                            : u"Added 4 students. 2 submissions have a problem."_s);
        QVERIFY(driver.find<QCheckBox>("isolateBots")->isChecked());
        QVERIFY(!driver.find("asInJanKenPon")->isVisible());
        QVERIFY(driver.find<QPlainTextEdit>("entrantProblem")->toPlainText().contains(u"dois.py"));
        pick(driver, u"dois.py"_s);
        QVERIFY(!driver.find("entrantProblem")->isVisible());

        run(driver);
        QCOMPARE(driver.model().tournament.plan().isolatesBots, canIsolate());
        QCOMPARE(driver.model().tournament.roster()[2].fault, std::nullopt);
        driver.clickSegment("resultTabs", 3);
        const QString forfeits = driver.find<QPlainTextEdit>("forfeits")->toPlainText();
        QVERIFY(forfeits.startsWith(u"Davi Dias") && forfeits.contains(u"notas.txt"));

        // The folder holds the zip, so each export gets a folder of its own.
        const QString name = portuguese ? u"notas"_s : u"grades"_s;
        for (const QString &folder : {sandbox.path(name), sandbox.path(name + "-2"_L1)}) {
            driver.click("exportGrades");
            driver.pickFile(sandbox.path());
            driver.click("openGrades");
            QCOMPARE(m_opened, QUrl::fromLocalFile(folder));
            const QFileInfoList sheets = QDir(folder).entryInfoList({u"*.csv"_s});
            QCOMPARE(sheets.size(), 1);
            QVERIFY(readFile(sheets.front().filePath())
                        .contains(portuguese ? "Davi Dias;" : "Davi Dias,"));
        }
    }

    void aFileIsPickedByKeyboardAndStaysPicked()
    {
        const Sandbox sandbox;
        WindowDriver driver;
        driver.press(Qt::Key_2, Qt::ControlModifier);
        driver.click("addFiles");
        driver.pickFile(writeClass(sandbox));
        driver.find("entrants")->setFocus();
        driver.press(Qt::Key_Down);
        QVERIFY(!driver.find("entrantFile")->isVisible());
        driver.press(Qt::Key_Up);
        driver.press(Qt::Key_Tab);
        driver.press(Qt::Key_Tab);
        driver.type(u"u"_s);
        QCOMPARE(ticked(driver)[2], u"Carla Costa um.py"_s);

        driver.drop({sandbox.path(u"turma.zip"_s)});
        QCOMPARE(ticked(driver).size(), 4);
        QCOMPARE(ticked(driver)[2], u"Carla Costa um.py"_s);
    }

    void startWaitsForTheZipAndNotForABrokenOne()
    {
        SKIP_WITHOUT_SANDBOX();
        const Sandbox sandbox;
        WindowDriver driver;
        driver.press(Qt::Key_2, Qt::ControlModifier);
        const auto dropAndStart = [&](const QString &path) {
            driver.model().tournamentSetup().reader().add({path});
            // No event comes between the two, so the zip cannot have been read.
            QTest::mouseClick(driver.find("runTournament"), Qt::LeftButton);
            waitForTasks();
        };
        dropAndStart(sandbox.write(u"broken.zip"_s, "PK\x03\x04 and no more"));
        QVERIFY(driver.text("entryWarning").contains(u"broken.zip"));
        QCOMPARE(driver.model().tournament.state(), TournamentModel::State::Empty);

        dropAndStart(writeClass(sandbox));
        waitForEnd(driver);
        QCOMPARE(driver.model().tournament.plan().size(), 4);
    }

    void aLateFileAfterARestartPlaysOnlyItsOwnMatches()
    {
        const Sandbox sandbox;
        WindowDriver driver;
        driver.drop({writeClass(sandbox)});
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

    void aMissingToolIsBlamedOnTheComputer()
    {
        const Sandbox sandbox;
        WindowDriver driver;
        driver.drop(
            {sandbox.write(u"a.js"_s, "// rps ready"), sandbox.write(u"b.js"_s, "// rps ready")});
        driver.click("isolateBots");
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", sandbox.path().toLocal8Bit());
        run(driver);
        QVERIFY(driver.text("tournamentStatus").contains(u"lacks a tool that 2 bots need"));
    }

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

    void anotherClassCanTakeThePlaceOfTheLast()
    {
        const Sandbox sandbox;
        WindowDriver driver;
        driver.drop({writeClass(sandbox)});
        QVERIFY(!driver.find("untickEarlier")->isVisible());
        driver.drop({sandbox.write(
            u"b.zip"_s, zipOf({{moodleFolder("Eva Reis", 5) + "eva.py", pythonBot("paper")},
                               {moodleFolder("Ivo Sá", 6) + "ivo.py", pythonBot("rock")}}))});
        driver.click("untickEarlier");
        QCOMPARE(ticked(driver), (QStringList{u"Eva Reis eva.py"_s, u"Ivo Sá ivo.py"_s}));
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

    void withoutIsolationNothingRunsUntilTheUserAgrees()
    {
        SKIP_WITHOUT_SANDBOX();
        const Sandbox sandbox;
        WindowDriver driver;
        driver.model().tournamentSetup().isolation().setProbe([] { return u"No <b>bwrap</b>."_s; });
        driver.drop({writeClass(sandbox)});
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

    void aJavaEntrantOffersJanKenPonManagersRules()
    {
        const Sandbox sandbox;
        WindowDriver driver;
        driver.drop({sandbox.write(u"Bot.java"_s, "class Bot {}")});
        driver.click("asInJanKenPon");
        const TournamentSetup &setup = driver.model().tournamentSetup();
        QVERIFY(setup.plan().keepsJavaPlayers);
        QCOMPARE(driver.find<QSpinBox>("tournamentRounds")->value(), janKenPonRounds);

        clickRow(driver, 0);
        driver.press(Qt::Key_Space);
        QVERIFY(!driver.find("asInJanKenPon")->isVisible());
        QVERIFY(!setup.plan().keepsJavaPlayers);
        QCOMPARE(driver.find<QSpinBox>("tournamentRounds")->value(), 300);
    }

    void wholeLogsGoToTheChosenFolder()
    {
        const Sandbox logs;
        WindowDriver driver;
        driver.drop({mockBot("exits.py"), mockBot("untidy.py")});
        driver.click("keepLogs");
        driver.pickFile(logs.path());
        QVERIFY(driver.find<QCheckBox>("keepLogs")->isChecked());
        run(driver);
        QVERIFY(!QDir(logs.path()).isEmpty());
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

    void aScriptThatIsNotExecutableIsStillABot()
    {
        const Sandbox sandbox;
        WindowDriver driver;
        driver.drop({sandbox.write(u"bot.sh"_s, "#!/bin/sh\n")});
        QCOMPARE(ticked(driver), QStringList{u"bot.sh"_s});
    }

    void aSeatAndTheWorkshopSendAZipToTheTournamentPage()
    {
        const Sandbox sandbox;
        WindowDriver driver;
        const Players before = driver.model().setup.config().players;
        driver.choose("seat2", static_cast<int>(builtInBots().size()) + 1);
        driver.pickFile(writeClass(sandbox));
        QVERIFY(answer(driver, false).contains(u"Tournament page"));
        QCOMPARE(driver.model().setup.config().players, before);
        QVERIFY(driver.model()
                    .workshop.bench()
                    .loadOpponent(sandbox.path(u"turma.zip"_s))
                    .error()
                    .message.contains(u"Tournament page"));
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
};

REGISTER_TEST(ClassFlowTest)
#include "class_flow_test.moc"
