#include "history/backup.h"
#include "support/history.h"
#include "support/sandbox.h"
#include "support/test_registry.h"

#include <QDir>
#include <QProcess>
#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

/// Saves a round at a time, and prints each round's number once it is saved, until it is killed.
void playUntilKilled(const QString &path)
{
    HistoryStore store(path);
    StoredMatch stored{
        {.id = u"endless"_s, .started = QDateTime::currentDateTimeUtc(), .isOpen = true}, Match()};
    while (!stored.match.isOver()) {
        stored.match.play(allMoves[stored.match.roundCount() % 3], Move::Rock);
        store.save(stored.info, stored.match);
        std::printf("%d\n", stored.match.roundCount());
        std::fflush(stdout);
    }
}

} // namespace

class DatabaseTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;
    QString m_path;

    void putInPlace(const QByteArray &content, const QString &suffix = {})
    {
        m_sandbox->write(u"data/history.sqlite"_s + suffix, content);
    }

    /// What release 0.1.0 left when it was killed after 8 rounds.
    void leaveCrashOfFirstRelease()
    {
        putInPlace(readFile(dataPath(u"history-format-1-crashed.sqlite"_s)));
        putInPlace(readFile(dataPath(u"history-format-1-crashed.sqlite-wal"_s)), u"-wal"_s);
    }

private slots:
    void initTestCase()
    {
        if (qEnvironmentVariableIsSet("PLAY_INTO"))
            playUntilKilled(qEnvironmentVariable("PLAY_INTO"));
    }

    void init()
    {
        m_sandbox = std::make_unique<Sandbox>();
        m_path = m_sandbox->path(u"data/history.sqlite"_s);
    }

    void everySavedRoundOutlivesAKillAlsoInACopyOfTheFileAlone()
    {
        QProcess player;
        player.setEnvironment(QProcess::systemEnvironment() << u"PLAY_INTO="_s + m_path);
        player.start(QCoreApplication::applicationFilePath(), {u"database"_s});
        QByteArray said;
        while (said.count('\n') < 100 && player.waitForReadyRead())
            said += player.readAll();
        player.kill();
        player.waitForFinished();

        const int lastSaid = (said + player.readAll()).trimmed().split('\n').back().toInt();
        QCOMPARE_GT(lastSaid, 90);
        for (const QString &path : {m_sandbox->write(u"copy.sqlite"_s, readFile(m_path)), m_path})
            QCOMPARE_GE(HistoryStore(path).load(u"endless"_s).match.roundCount(), lastSaid);
    }

    void aFileThatIsCopiedInOrDeletedBetweenTwoSavesIsTakenAsItIs()
    {
        HistoryStore one(m_path);
        HistoryStore two(m_path);
        one.merge({anyMatch(1)});
        two.merge({anyMatch(2)});
        putInPlace(readFile(dataPath(u"history-format-1.sqlite"_s)));
        const std::size_t inBackup = HistoryStore(m_path).summaries().size();
        one.merge({anyMatch(3)});
        QCOMPARE(two.summaries().size(), inBackup + 1);

        QVERIFY(QFile::remove(m_path));
        one.merge({anyMatch(4)});
        two.merge({anyMatch(5)});
        QCOMPARE(HistoryStore(m_path).summaries().size(), 2);
    }

    void aWriterOnAnotherComputerIsWaitedFor()
    {
        putInPlace("4242\njokenpo\nanother-computer\n", u".lock"_s);
        HistoryStore store(m_path);
        store.setBusyTimeout({});
        QCOMPARE(errorOf([&] { store.merge({anyMatch(1)}); }), HistoryError::Kind::Busy);

        putInPlace({}, u".lock"_s); // As a program leaves it that was killed while locking.
        QCOMPARE(store.merge({anyMatch(1)}).added, 1);
    }

    void aCrashOfTheFirstReleaseOpensWhole()
    {
        leaveCrashOfFirstRelease();
        // The order in which a folder's files are copied must not matter.
        QTest::qSleep(20);
        putInPlace(readFile(m_path));
        QCOMPARE(HistoryStore(m_path).summaries().at(0).rounds, 8);
    }

    void itsLogIsNotAppliedToABackupThatWasPutInPlace()
    {
        const QString backup =
            m_sandbox->write(u"backup"_s, readFile(dataPath(u"history-format-1.sqlite"_s)));
        Backup::save(m_sandbox->write(u"source"_s, readFile(backup)), backup);
        leaveCrashOfFirstRelease();
        putInPlace(readFile(backup));
        QCOMPARE(exported(m_path), exportOfFormatOne());
    }

    void aDamagedFileIsSetAsideWhole_data()
    {
        QTest::addColumn<int>("from");
        QTest::newRow("its header") << 0;
        QTest::newRow("its pages") << 4096;
    }

    void aDamagedFileIsSetAsideWhole()
    {
        QFETCH(const int, from);
        HistoryStore(m_path).merge({anyMatch(1)});
        QByteArray damaged = readFile(m_path);
        std::fill(damaged.begin() + from, damaged.end(), 'x');
        putInPlace(damaged);

        HistoryStore store(m_path);
        QCOMPARE(errorOf([&] { store.summaries(); }), HistoryError::Kind::Damaged);
        QString aside;
        store.setAsideWhenDamaged([&](const QString &path) { aside = path; });
        store.merge({anyMatch(2)});
        QCOMPARE(readFile(aside), damaged);
        QCOMPARE(store.summaries().size(), 1);
    }

    void aNewerFileIsLeftUntouched()
    {
        HistoryStore(m_path).merge({anyMatch(1)});
        OtherProgram(m_path).run("PRAGMA user_version = 99");
        const QByteArray before = readFile(m_path);

        HistoryStore store(m_path);
        store.setAsideWhenDamaged([](const QString &) { QFAIL("It was moved."); });
        QCOMPARE(errorOf([&] { store.merge({anyMatch(2)}); }), HistoryError::Kind::Newer);
        QCOMPARE(errorOf([&] { store.summaries(); }), HistoryError::Kind::Newer);
        QCOMPARE(readFile(m_path), before);
    }

    void formatOneOpensWholeAndIsChangedOnlyByItsFirstWrite()
    {
        putInPlace(readFile(dataPath(u"history-format-1.sqlite"_s)));
        const QByteArray expected = exportOfFormatOne();
        QCOMPARE(exported(m_path), expected);

        HistoryStore store(m_path);
        QCOMPARE(store.openMatches().size(), 1);
        QCOMPARE(store.tournaments().size(), 1);
        Backup::save(m_path, m_sandbox->path(u"backup"_s));
        QCOMPARE(exported(m_sandbox->path(u"backup"_s)), expected);
        QCOMPARE(readFile(m_path), readFile(dataPath(u"history-format-1.sqlite"_s)));

        store.stopOffering(u"none"_s);
        QCOMPARE(OtherProgram(m_path).run("PRAGMA journal_mode"), u"delete"_s);
        QCOMPARE(OtherProgram(m_path).run("PRAGMA user_version").toInt(),
                 historyMigrations().size());
        QCOMPARE(exported(m_path), expected);
    }

    void formatTwoOpensWhole()
    {
        putInPlace(readFile(dataPath(u"history-format-2.sqlite"_s)));
        const QByteArray expected = readFile(dataPath(u"history-format-2.csv"_s))
                                        .replace("\n", ",\n")
                                        .replace("bot_memory,", "bot_memory,challenge");
        QCOMPARE(exported(m_path), expected);
        QVERIFY(HistoryStore(m_path).attemptsOf(u"person:ana"_s).empty());
        HistoryStore(m_path).saveAttempt({u"x"_s, u"person:ana"_s, u"echo"_s});
        QCOMPARE(exported(m_path), expected);
        bool isOptedIn = false;
        HistoryStore(m_path).readPeople(
            [&](PeopleQueries people) { isOptedIn = people.isOptedIn(u"person:ana"_s); });
        QVERIFY(isOptedIn);
    }

    void formatThreeOpensWhole()
    {
        putInPlace(readFile(dataPath(u"history-format-3.sqlite"_s)));
        QCOMPARE(exported(m_path), readFile(dataPath(u"history-format-3.csv"_s)));
        QStringList attempts;
        for (const Attempt &attempt : HistoryStore(m_path).attemptsOf(u"person:ana"_s)) {
            attempts << u"%1 %2 %3 %4 %5"_s
                            .arg(attempt.challenge, attempt.day.toString(Qt::ISODate))
                            .arg(attempt.throws)
                            .arg(attempt.hints)
                            .arg(attempt.stars);
        }
        QCOMPARE(attempts.join(u", "_s),
                 u"favourite  23 2 1, loop  21 0 3, daily 2026-12-27 20 0 3"_s);
    }

    void formatFourOpensWhole()
    {
        putInPlace(readFile(dataPath(u"history-format-4.sqlite"_s)));
        QCOMPARE(exported(m_path), readFile(dataPath(u"history-format-4.csv"_s)));
        HistoryStore store(m_path);
        const Attempt attempt = store.attemptsOf(PlayerRef().id()).at(0);
        QVERIFY(attempt.seed && !attempt.steps.isEmpty());
        StoredRoom room;
        store.readRooms([&](RoomQueries rooms) { room = rooms.load(rooms.summaries().at(0).id); });
        QCOMPARE(room.step, StoredRoom::Step::Build);
        QCOMPARE(room.players.size(), 3);
        QCOMPARE(room.throwCount(), 47);
        QVERIFY(room.players[0].bot && !room.players[2].bot);
    }

    void anOldFileThatIsReplacedBetweenTwoReadsIsReadAnew()
    {
        putInPlace(readFile(dataPath(u"history-format-1.sqlite"_s)));
        HistoryStore store(m_path);
        QCOMPARE_GT(store.summaries().size(), 1);
        QTest::qSleep(20); // A file's times are that coarse.
        leaveCrashOfFirstRelease();
        QCOMPARE(store.summaries().size(), 1);
    }

    void migrationsRunInOrderAndEachIsAllOrNothing()
    {
        putInPlace(readFile(dataPath(u"history-format-1.sqlite"_s)));
        const qsizetype released = historyMigrations().size();
        const Migration first{"CREATE TABLE notes (text)",
                              "INSERT INTO notes SELECT id FROM matches"};
        const Migration failing{"DELETE FROM moves", "INSERT INTO matches (id) VALUES (NULL)"};
        const Migration second{"ALTER TABLE notes ADD COLUMN stars DEFAULT 3"};
        const auto open = [&](const QList<Migration> &more) {
            Database(m_path, historyMigrations() + more).write([](Connection &) {});
        };

        QCOMPARE(errorOf([&] { open({first, failing}); }), HistoryError::Kind::Other);
        QCOMPARE(OtherProgram(m_path).run("PRAGMA user_version").toInt(), released + 1);
        open({first, second});
        OtherProgram other(m_path);
        QCOMPARE(other.run("PRAGMA user_version").toInt(), released + 2);
        QCOMPARE(other.run("SELECT sum(stars) / 3 FROM notes"),
                 other.run("SELECT count(*) FROM matches"));

        other.run(("PRAGMA user_version = " + std::to_string(released)).c_str());
        QCOMPARE(exported(m_path), exportOfFormatOne());
    }
};

REGISTER_TEST(DatabaseTest)
#include "database_test.moc"
