#include "support/command_line.h"
#include "support/folder_contents.h"
#include "support/history.h"
#include "support/test_registry.h"
#include "support/tournaments.h"

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// Each file that the command line writes, on a disk that fails and after a person has edited it.
class FailingOutputTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_home;
    QString m_folder;

    /// The command of the current row, which writes other content for each `version`.
    [[nodiscard]] QString command(int version) const
    {
        const QString option = QString::fromLatin1(QTest::currentDataTag());
        if (option == "backup"_L1) {
            const QString history = m_home->path(u"%1/jokenpo/history.sqlite"_s.arg(version));
            for (int match = 1; match <= version; ++match)
                HistoryStore(history).merge({anyMatch(match)});
            qputenv("XDG_DATA_HOME", m_home->path(QString::number(version)).toUtf8());
            return u"backup %1/backup"_s.arg(m_folder);
        }
        const QString bot =
            option == "log"_L1
                ? m_home->write(u"bot.py"_s,
                                mockPython("print('#', " + QByteArray::number(version) + ")"))
                : u"cycle"_s;
        return u"tournament %1 random --rounds 20 --jobs 1 --seed %2 --%3 %4"_s.arg(bot)
            .arg(version)
            .arg(option, m_folder);
    }

    /// Starts the folder anew, with what the command writes.
    [[nodiscard]] FolderContents write(int version) const
    {
        QDir(m_folder).removeRecursively();
        QDir().mkdir(m_folder);
        if (const Run result = run(command(version)); result.status != 0)
            throw std::runtime_error(result.errors.toStdString());
        return contentsOfFolder(m_folder);
    }

    static void addOutputs()
    {
        QTest::addColumn<bool>("unused");
        for (const char *name : {"keep", "report", "log", "backup"})
            QTest::newRow(name) << false;
    }

    void stopAtEachStep(const QString &kind) const
    {
        const FolderContents wanted = write(2);
        int step = 0;
        int mixedFolders = 0;
        do {
            const FolderContents before = write(1);
            const Run result =
                runOnFailingDisk(u"%1:%2:%3"_s.arg(kind).arg(++step).arg(m_folder), command(2));
            const FolderContents after = contentsOfFolder(m_folder);
            for (const QString &name : wanted.keys())
                QVERIFY(after[name] == wanted[name]
                        || (result.status != 0 && after[name] == before[name]));
            if (result.status != -1) {
                mixedFolders += after != before && after != wanted ? 1 : 0;
                QCOMPARE(after.keys(), wanted.keys());
                QVERIFY(result.status == 0 || result.errors.contains(m_folder));
            }
            // The next run knows whichever version is there as its own.
            QCOMPARE(run(command(2)).status, 0);
            for (const QString &name : wanted.keys())
                QVERIFY(contentsOfFolder(m_folder)[name] == wanted[name]);
        } while (QFile::remove(m_folder + ".hit"_L1));
        QCOMPARE_GT(step, 4);
        // A report's files are all written first, so only a failed rename can leave a mixture.
        if (QTest::currentDataTag() == "report"_ba)
            QCOMPARE_LT(mixedFolders, wanted.size());
    }

private slots:
    void init()
    {
        usePlainEnvironment();
        m_home = std::make_unique<Sandbox>();
        m_folder = m_home->path(u"out"_s);
    }

    void aFullDiskIsAnErrorAndTheOldFilesSurvive_data() { addOutputs(); }
    void aFullDiskIsAnErrorAndTheOldFilesSurvive()
    {
        const FolderContents before = write(1);
        const Run result = runOnFailingDisk(u"full:0:"_s + m_folder, command(2));
        QCOMPARE(result.status, 1);
        QVERIFY2(result.errors.contains(QRegularExpression(u"No space left|is full"_s)),
                 qPrintable(result.errors));
        QVERIFY(contentsOfFolder(m_folder) == before);
    }

    void afterAFailureAtAnyStepEachFileIsWhole_data() { addOutputs(); }
    void afterAFailureAtAnyStepEachFileIsWhole() { stopAtEachStep(u"fail"_s); }

    void afterAKillAtAnyStepEachFileIsWhole_data() { addOutputs(); }
    void afterAKillAtAnyStepEachFileIsWhole() { stopAtEachStep(u"kill"_s); }

    void aFileThatAPersonChangedStays_data()
    {
        QTest::addColumn<bool>("unused");
        QTest::newRow("report") << false;
        QTest::newRow("log") << false;
    }

    void aFileThatAPersonChangedStays()
    {
        const FolderContents wanted = write(2);
        FolderContents edited = write(1);
        for (const auto [name, content] : edited.asKeyValueRange()) {
            content[content.size() - 2] = '!';
            m_home->write(u"out/"_s + name, content);
        }
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(run(command(2)).status, 0);
            const FolderContents after = contentsOfFolder(m_folder);
            QCOMPARE(after.size(), 2 * wanted.size());
            for (const QString &name : edited.keys())
                QVERIFY(after[name] == edited[name]);
        }
    }
};

REGISTER_TEST(FailingOutputTest)
#include "failing_output_test.moc"
