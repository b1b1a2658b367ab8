#include "support/command_line.h"
#include "support/history.h"
#include "support/sandbox.h"
#include "support/system.h"
#include "support/test_registry.h"

#include <QDir>
#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class BackupTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_home;
    QString m_history;
    QByteArray m_export;

    [[nodiscard]] QString diskFault(const char *kind, int step = 0) const
    {
        return u"%1:%2:%3"_s.arg(QLatin1StringView(kind))
            .arg(step)
            .arg(QFileInfo(m_history).path());
    }

    [[nodiscard]] QStringList filesBesideHistory(const QString &pattern = u"*"_s) const
    {
        return QFileInfo(m_history).dir().entryList({pattern}, QDir::Files);
    }

private slots:
    void init()
    {
        usePlainEnvironment();
        m_home = std::make_unique<Sandbox>();
        qputenv("XDG_DATA_HOME", m_home->path().toUtf8());
        m_history = m_home->write(u"jokenpo/history.sqlite"_s,
                                  readFile(dataPath(u"history-format-1.sqlite"_s)));
        m_export = exportOfFormatOne();
    }

    void aBackupComesBackWholeAndWhatItReplacesIsKept()
    {
        const QString backup = m_home->path(u"cópia.sqlite"_s);
        QCOMPARE(run(u"backup "_s + backup).status, 0);
        HistoryStore(m_history).merge({anyMatch(1)});
        const QByteArray later = exported(m_history);
        const QByteArray backupBytes = readFile(backup);

        const Run restored = run(u"restore "_s + backup);
        QCOMPARE(restored.status, 0);
        QCOMPARE(exported(m_history), m_export);
        QCOMPARE(HistoryStore(m_history).tournaments().size(), 1);
        QCOMPARE(readFile(backup), backupBytes);
        QCOMPARE(exported(restored.output.trimmed().section(u' ', -1)), later);
        QCOMPARE(filesBesideHistory().size(), 2);
    }

    void noHistoryBacksUpAsAnEmptyOne()
    {
        QVERIFY(QDir(m_home->path(u"jokenpo"_s)).removeRecursively());
        QCOMPARE(run(u"backup "_s + m_home->path(u"empty"_s)).status, 0);
        QCOMPARE(run(u"restore "_s + m_home->path(u"empty"_s)).status, 0);
        QCOMPARE(run(u"export"_s).output.count(u'\n'), 1);
    }

    void restoreRefusesWhatIsNoHistoryAndTouchesNothing()
    {
        const QByteArray before = readFile(m_history);
        OtherProgram(m_home->path(u"other.db"_s)).run("CREATE TABLE matches (id)");
        OtherProgram(m_home->write(u"newer"_s, before)).run("PRAGMA user_version = 99");
        const QList<std::pair<QString, QString>> cases{
            {m_home->path(u"missing"_s), u"no file called"_s},
            {m_home->path(), u"is a folder"_s},
            {m_home->write(u"empty"_s, {}), u"not a Jokenpo history"_s},
            {dataPath(u"history-format-1.csv"_s), u"not a Jokenpo history"_s},
            {m_home->path(u"other.db"_s), u"not a Jokenpo history"_s},
            {m_home->write(u"cut"_s, before.first(before.size() / 2)), u"is damaged"_s},
            {m_home->path(u"newer"_s), u"newer Jokenpo"_s}};
        for (const auto &[path, cause] : cases) {
            const Run refused = run(u"restore \"%1\""_s.arg(path));
            QCOMPARE(refused.status, 1);
            QVERIFY2(refused.errors.contains(cause)
                         && refused.errors.contains(QDir::toNativeSeparators(path)),
                     qPrintable(refused.errors));
            QCOMPARE(filesBesideHistory().size(), 1);
            QCOMPARE(readFile(m_history), before);
        }
    }

    void backupRefusesAPlaceThatItCannotOrMustNotWrite()
    {
        for (const QString &path :
             {m_history, m_history + u"-journal"_s, m_home->path(), m_home->path(u"no/folder"_s),
              m_home->write(u"thesis.txt"_s, "Mine")})
            QCOMPARE(run(u"backup "_s + path).status, 1);
        QCOMPARE(exported(m_history), m_export);
    }

    void aBackupIsReplacedOnlyByOneThatHasAllOfIt_data()
    {
        QTest::addColumn<QByteArray>("change");
        QTest::addColumn<bool>("isReplaced");
        QTest::newRow("a new match") << "SELECT 1"_ba << true;
        QTest::newRow("a match less") << "DELETE FROM matches WHERE number = 1"_ba << false;
        QTest::newRow("a round less")
            << "UPDATE moves SET letters = substr(letters, 1, length(letters) - 2) WHERE match = 1"_ba
            << false;
        QTest::newRow("a tournament less") << "DELETE FROM tournaments"_ba << false;
    }

    void aBackupIsReplacedOnlyByOneThatHasAllOfIt()
    {
        QFETCH(const QByteArray, change);
        QFETCH(const bool, isReplaced);
        const QString backup = m_home->write(u"backup"_s, readFile(m_history));
        HistoryStore(m_history).merge({anyMatch(1), anyMatch(2)});
        OtherProgram(m_history).run(change.constData());

        const Run result = run(u"backup "_s + backup);
        QCOMPARE(result.status, isReplaced ? 0 : 1);
        QCOMPARE(result.errors.contains(u"the history lacks 1 of its"), !isReplaced);
        QCOMPARE(exported(backup), isReplaced ? exported(m_history) : m_export);
    }

    void aReaderLeavesAnotherComputersLockAsLongAsAWriterDoes()
    {
        const QString path = m_home->write(u"jokenpo/history.sqlite.lock"_s, "1\njokenpo\nfar\n");
        m_home->write(u"jokenpo/history.sqlite-journal"_s, {});
        for (const int seconds : {45, 150}) {
            QFile lock(path);
            QVERIFY(lock.open(QIODevice::Append));
            lock.setFileTime(QDateTime::currentDateTime().addSecs(-seconds),
                             QFile::FileModificationTime);
            lock.close();
            QCOMPARE(run(u"export"_s).output.toUtf8(), m_export);
            QCOMPARE(lock.exists(), seconds < 120);
        }
    }

    void aRestoreThatStopsAtAnyStepLeavesTheOldHistoryOrTheNew_data()
    {
        QTest::addColumn<QByteArray>("kind");
        QTest::newRow("a failure") << "fail"_ba;
        QTest::newRow("a kill") << "kill"_ba;
    }

    void aRestoreThatStopsAtAnyStepLeavesTheOldHistoryOrTheNew()
    {
        SKIP_UNLESS_LINUX("The failing disk needs LD_PRELOAD.");
        QFETCH(const QByteArray, kind);
        const QString backup = m_home->path(u"backup"_s);
        HistoryStore(backup).merge({anyMatch(1)});
        const QByteArray before = readFile(m_history);
        int step = 0;
        do {
            QDir(m_home->path(u"jokenpo"_s)).removeRecursively();
            m_home->write(u"jokenpo/history.sqlite"_s, before);
            const Run result =
                runOnFailingDisk(diskFault(kind.constData(), ++step), u"restore "_s + backup);
            QCOMPARE(exported(m_history), result.status == 0 ? exported(backup) : m_export);
            QVERIFY(result.status != 1 || !result.errors.isEmpty());
            for (const QString &kept :
                 filesBesideHistory(u"*.replaced-*-[0-9][0-9][0-9][0-9][0-9][0-9]"_s))
                QCOMPARE(exported(m_home->path(u"jokenpo/"_s + kept)), m_export);
        } while (QFile::remove(m_home->path(u"jokenpo.hit"_s)));
        QCOMPARE_GT(step, 10);
    }

    void anEmptyHistoryDoesNotOverwriteABackup()
    {
        const QString backup = m_home->path(u"backup"_s);
        QCOMPARE(run(u"backup "_s + backup).status, 0);
        QCOMPARE(QFile::permissions(backup), QFile::permissions(m_history));
        QVERIFY(QFile::remove(m_history));
        QCOMPARE(run(u"backup "_s + backup).status, 1);
        QCOMPARE(exported(backup), m_export);
    }

    void whatRestoreKeepsAfterACrashOfTheFirstReleaseIsOneWholeFile()
    {
        for (const QString &suffix : {u".sqlite"_s, u".sqlite-wal"_s})
            m_home->write(u"jokenpo/history"_s + suffix,
                          readFile(dataPath(u"history-format-1-crashed"_s + suffix)));
        const QString kept = run(u"restore "_s + dataPath(u"history-format-1.sqlite"_s))
                                 .output.trimmed()
                                 .section(u' ', -1);
        QCOMPARE(HistoryStore(m_home->write(u"alone"_s, readFile(kept))).summaries().at(0).rounds,
                 8);
    }

    void aDamagedMatchIsNamedAndTheRestAreExported()
    {
        OtherProgram(m_history).run(
            "UPDATE moves SET letters = 'X' || substr(letters, 2) WHERE match = 1");
        const QString id =
            OtherProgram(m_history).run("SELECT id FROM matches WHERE number = 1").toString();
        const Run result = run(u"export"_s);
        QCOMPARE(result.status, 0);
        QVERIFY(result.errors.contains(id) && !result.output.contains(id));
        QCOMPARE(result.output.count(u'\n'), m_export.count('\n') - m_export.count(id.toUtf8()));
    }

    void onAFullDiskTheHistoryCanStillBeExportedAndBackedUp()
    {
        SKIP_UNLESS_LINUX("The failing disk needs LD_PRELOAD.");
        for (const char *mode : {"PRAGMA journal_mode = WAL", "PRAGMA journal_mode = DELETE"}) {
            OtherProgram(m_history).run(mode);
            QCOMPARE(runOnFailingDisk(diskFault("full"), u"export"_s).output.toUtf8(), m_export);
            QCOMPARE(
                runOnFailingDisk(diskFault("full"), u"backup "_s + m_home->path(u"b"_s)).status, 0);
            QCOMPARE(exported(m_home->path(u"b"_s)), m_export);
            const Run refused =
                runOnFailingDisk(diskFault("full"), u"import ../imports/clean.csv"_s);
            QVERIFY2(refused.errors.contains(u"is full"), qPrintable(refused.errors));
        }
    }

    void failedReadsAreNotTakenForDamage()
    {
        for (const char *fault : {"reads:1", "reads:2", "reads:3", "reads:1000"}) {
            const Run result =
                runOnFailingDisk(QLatin1StringView(fault), u"import ../imports/clean.csv"_s);
            QVERIFY2(result.status == 0 || result.errors.contains(u"Reading"),
                     qPrintable(result.errors));
            QCOMPARE(filesBesideHistory(u"*damaged*"_s), QStringList());
        }
    }

    void aKillAtAnyPointOfACommitLosesNothingAndHarmsNoBackup()
    {
        SKIP_UNLESS_LINUX("The failing disk needs LD_PRELOAD.");
        const QString backup = m_home->path(u"backup"_s);
        HistoryStore(backup).merge({anyMatch(1), anyMatch(2)});
        HistoryStore(m_history).stopOffering(u"none"_s);
        const QByteArray before = readFile(m_history);
        int kills = 0;
        const auto isKilled = [&] {
            m_home->write(u"jokenpo/history.sqlite"_s, before);
            return runOnFailingDisk(diskFault("kill", kills + 1), u"import ../imports/clean.csv"_s)
                       .status
                   == -1;
        };
        for (; isKilled(); ++kills) {
            QCOMPARE(exported(m_history), m_export);
            QVERIFY(isKilled());
            m_home->write(u"jokenpo/history.sqlite"_s, readFile(backup));
            QCOMPARE(exported(m_history), exported(backup));
        }
        QCOMPARE_GE(kills, 3);
    }
};

REGISTER_TEST(BackupTest)
#include "backup_test.moc"
