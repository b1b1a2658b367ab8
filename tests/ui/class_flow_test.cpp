#include "class_test.h"

#include <QCheckBox>
#include <QDesktopServices>
#include <QPlainTextEdit>
#include <QSpinBox>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// A teacher's work in the window, from the class's zip to the grades.
class ClassFlowTest : public ClassWindowTest
{
    Q_OBJECT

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
        dropAndCheck(driver, writeClass(sandbox));
        QCOMPARE(ticked(driver), (QStringList{u"Ana Araújo bot.py"_s, u"Bruno Braga bot.py"_s,
                                              u"Carla Costa"_s, u"Davi Dias"_s}));
        QCOMPARE(driver.text("entryHint"),
                 portuguese ? u"4 alunos adicionados."_s : u"Added 4 students."_s);
        QTRY_COMPARE(driver.text("checkSummary"), portuguese ? u"2 prontos · 2 com problema"_s
                                                             : u"2 ready · 2 with a problem"_s);
        QVERIFY(driver.find<QCheckBox>("isolateBots")->isChecked());
        QVERIFY(!driver.find("asInJanKenPon")->isVisible());
        QVERIFY(driver.find<QPlainTextEdit>("entrantProblem")->toPlainText().contains(u"dois.py"));
        pick(driver, u"dois.py"_s);
        QVERIFY(!driver.find<QPlainTextEdit>("entrantProblem")
                     ->toPlainText()
                     .contains(u"Several files"));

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
        checkEntrants(driver);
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

    void aJavaEntrantOffersJanKenPonManagersRules()
    {
        const Sandbox sandbox;
        WindowDriver driver;
        driver.drop({sandbox.write(u"Bot.java"_s, "class Bot {}")});
        driver.openMatchSettings();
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
        driver.openMatchSettings();
        driver.click("keepLogs");
        driver.pickFile(logs.path());
        QVERIFY(driver.find<QCheckBox>("keepLogs")->isChecked());
        run(driver);
        QVERIFY(!QDir(logs.path()).isEmpty());
    }

    void aScriptThatIsNotExecutableIsStillABot()
    {
        const Sandbox sandbox;
        WindowDriver driver;
        driver.drop({sandbox.write(u"bot.sh"_s, "#!/bin/sh\n")});
        QCOMPARE(ticked(driver).value(0), u"bot.sh"_s);
    }

    void aSeatAndTheWorkshopSendAZipToTheTournamentPage()
    {
        const Sandbox sandbox;
        WindowDriver driver;
        const Players before = driver.model().setup.config().players;
        driver.chooseOwnBot();
        driver.pickFile(writeClass(sandbox));
        QVERIFY(answer(driver, false).contains(u"Tournament page"));
        QCOMPARE(driver.model().setup.config().players, before);
        QVERIFY(driver.model()
                    .workshop.bench()
                    .loadOpponent(sandbox.path(u"turma.zip"_s))
                    .error()
                    .message.contains(u"Tournament page"));
    }
};

REGISTER_TEST(ClassFlowTest)
#include "class_flow_test.moc"
