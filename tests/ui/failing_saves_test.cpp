#include "support/failing_disk.h"
#include "support/folder_contents.h"
#include "support/test_registry.h"
#include "support/tournaments.h"
#include "support/window_driver.h"

#include <QSignalSpy>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// Each file that the window writes, on a full disk and with a failure at each step.
class FailingSavesTest : public WindowTest
{
    Q_OBJECT

    static void breakDisk(const QString &folder, int step)
    {
        setDiskFault(qPrintable((step == 0 ? u"full:0:"_s : u"fail:%1:"_s.arg(step)) + folder));
    }

    /// Mends the disk, and says whether it had failed.
    static bool mendDisk(const QString &folder)
    {
        setDiskFault("");
        return QFile::remove(folder + ".hit"_L1);
    }

    static void giveEveryPageSomethingToSave(WindowDriver &driver)
    {
        driver.type(u"123123"_s);
        driver.model().tournament.start(planOf({u"rock"_s, u"cycle"_s}));
        QTRY_VERIFY(!driver.model().tournament.isUnderWay());
        waitForTasks();
    }

private slots:
    void cleanup() { setDiskFault(""); }

    void aFileIsWholeOrThereIsAnErrorAndTheOldOneSurvives_data()
    {
        QTest::addColumn<Qt::Key>("page");
        QTest::addColumn<QString>("suffix");
        QTest::addColumn<QByteArray>("status");
        QTest::newRow("exportHistory") << Qt::Key_3 << u".csv"_s << "historyStatus"_ba;
        QTest::newRow("backUp") << Qt::Key_3 << u".sqlite"_s << "historyStatus"_ba;
        QTest::newRow("savePicture") << Qt::Key_T << u".png"_s << "tellsStatus"_ba;
        QTest::newRow("saveTableBotAs") << Qt::Key_B << u".jokenpo"_s << "workshopErrorText"_ba;
        QTest::newRow("exportStandings") << Qt::Key_2 << u".csv"_s << "tournamentFailureText"_ba;
        QTest::newRow("exportRounds") << Qt::Key_2 << u".csv"_s << "tournamentFailureText"_ba;
    }

    void aFileIsWholeOrThereIsAnErrorAndTheOldOneSurvives()
    {
        QFETCH(const Qt::Key, page);
        QFETCH(const QString, suffix);
        QFETCH(const QByteArray, status);
        const Sandbox files;
        const QString folder = files.path(u"out"_s);
        const QString name = u"file"_s + suffix;
        const QByteArray old = suffix == ".sqlite"_L1 ? QByteArray() : "old"_ba;
        WindowDriver driver("[view]\nreducedMotion=true");
        giveEveryPageSomethingToSave(driver);
        driver.press(page, Qt::ControlModifier);

        const auto saveOverOldFile = [&](int step) {
            files.write(u"out/"_s + name, old);
            if (page == Qt::Key_3)
                driver.chooseFromMenu(QTest::currentDataTag(), "historyFiles");
            else if (page == Qt::Key_B)
                driver.chooseFromMenu(QTest::currentDataTag(), "shelf");
            else
                driver.click(QTest::currentDataTag());
            driver.pickFile(folder + "/file"_L1);
            breakDisk(folder, step);
            driver.answer(true);
            waitForTasks();
            return mendDisk(folder);
        };
        QVERIFY(!saveOverOldFile(1'000'000));
        const QByteArray whole = readFile(folder + u'/' + name);
        QCOMPARE_GT(whole.size(), old.size());

        int errors = 0;
        for (int step = 0; saveOverOldFile(step); ++step) {
            const QString said = driver.text(status.constData());
            const bool isError = !said.isEmpty() && !said.startsWith(u"Saved");
            QVERIFY2(contentsOfFolder(folder) == (FolderContents{{name, isError ? old : whole}}),
                     qPrintable(said));
            QVERIFY2(!isError || said.contains(name), qPrintable(said));
            errors += isError ? 1 : 0;
        }
        QCOMPARE_GE(errors, 4);
    }

    void gradesThatAreNotAllSavedAreAnError()
    {
        const Sandbox files;
        const QString folder = files.path(u"out"_s);
        WindowDriver driver("[view]\nreducedMotion=true");
        giveEveryPageSomethingToSave(driver);
        driver.press(Qt::Key_2, Qt::ControlModifier);
        const auto exportGrades = [&](int step) {
            QDir(folder).removeRecursively();
            QDir().mkdir(folder);
            driver.click("exportGrades");
            breakDisk(folder, step);
            driver.pickFile(folder);
            return mendDisk(folder);
        };
        QVERIFY(!exportGrades(1'000'000));
        const FolderContents whole = contentsOfFolder(folder);
        QCOMPARE(whole.size(), 3);

        for (int step = 0; exportGrades(step); ++step) {
            const FolderContents written = contentsOfFolder(folder);
            for (const auto [name, content] : written.asKeyValueRange())
                QVERIFY(content == whole[name]);
            QVERIFY(written == whole
                    || driver.text("tournamentFailureText").startsWith(u"Could not"));
            QVERIFY(written == whole || !driver.find("gradesSaved")->isVisible());
        }
    }

    void settingsAreWholeAndAreSavedOnceTheDiskWorks()
    {
        const Sandbox files;
        const QString folder = files.path(u"out"_s);
        const QByteArray old = readFile(dataPath(u"settings-format-1.conf"_s));
        int step = 0;
        for (bool hasFailed = true; hasFailed; ++step) {
            const QString path = files.write(u"out/a.conf"_s, old);
            {
                SettingsStore store(path);
                const QSignalSpy failed(&store, &SettingsStore::failed);
                breakDisk(folder, step);
                store.write("view/theme", u"light"_s);
                waitForTasks();
                hasFailed = mendDisk(folder);
                QCOMPARE(readFile(path) == old, failed.size() == 1);
                QCOMPARE_GE(readFile(path).count('\n'), old.count('\n'));
            }
            QVERIFY(readFile(path).contains("theme=light"));
        }
        QCOMPARE_GT(step, 5);
    }

    void quittingAsksOnlyIfTheDraftCannotBeKept()
    {
        WindowDriver driver;
        const QString folder = QFileInfo(driver.historyPath()).path() + "/drafts"_L1;
        driver.press(Qt::Key_B, Qt::ControlModifier);
        breakDisk(folder, 0);
        driver.type(u"7"_s);
        QVERIFY(driver.text("workshopErrorText").contains(u"No space left"));
        driver.press(Qt::Key_1, Qt::ControlModifier);
        QVERIFY(!driver.window().close());
        QVERIFY(driver.find("workshopPage")->isVisible());
        QVERIFY(driver.question().contains(u"not saved"));
        driver.answer(false);

        QVERIFY(mendDisk(folder));
        QVERIFY(driver.window().close());
    }
};

REGISTER_TEST(FailingSavesTest)
#include "failing_saves_test.moc"
