#include "support/command_line.h"
#include "support/processes.h"
#include "support/sandbox.h"
#include "support/test_registry.h"
#include "support/tournaments.h"
#include "support/zips.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QTest>

#include <csignal>

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// What happens to the computer must cost an honest bot nothing, and leave no bot behind.
class HostTroubleTest : public QObject
{
    Q_OBJECT

    Sandbox m_files;

    static void requireNoForfeit(QProcess &host)
    {
        QVERIFY(host.waitForFinished(250'000));
        const QByteArray errors = host.readAllStandardError();
        QVERIFY2(host.exitStatus() == QProcess::NormalExit && host.exitCode() == 0,
                 errors.constData());
        const QJsonArray standings =
            QJsonDocument::fromJson(host.readAll())[u"standings"].toArray();
        QCOMPARE(standings.size(), 2);
        for (const QJsonValue row : standings)
            QVERIFY2(row[u"forfeits"].toInt(-1) == 0, errors.constData());
    }

    static QList<int> processesWith(const QByteArray &word)
    {
        QList<int> found;
        for (const QString &id : QDir(u"/proc"_s).entryList({u"[0-9]*"_s}, QDir::Dirs)) {
            QFile command(u"/proc/%1/cmdline"_s.arg(id));
            if (command.open(QIODevice::ReadOnly) && command.readAll().contains(word))
                found << id.toInt();
        }
        return found;
    }

    /// A bot that says that it has been asked, and answers once the file `go` exists.
    void startWaitingMatch(QProcess &host) const
    {
        QFile::remove(m_files.path(u"asked"_s));
        QFile::remove(m_files.path(u"go"_s));
        const QString bot = m_files.write(
            u"waits.py"_s, mockPython("import os, time\n"
                                      "def move():\n    open('asked', 'w')\n"
                                      "    while not os.path.exists('go'): time.sleep(0.01)\n"
                                      "    return 'paper'",
                                      "move()"));
        start(host,
              u"match \"%1\" rock --rounds 2 --format json --move-timeout 2000 --no-sandbox"_s.arg(
                  bot));
        // It throws, because a signal to a host that has ended would go to this test's own group.
        if (!QTest::qWaitFor([this] { return QFile::exists(m_files.path(u"asked"_s)); }, 60'000))
            throw std::runtime_error("the bot was never asked");
    }

    static void keepToOneCore()
    {
        cpu_set_t cores{};
        CPU_SET(::sched_getcpu(), &cores);
        ::sched_setaffinity(0, sizeof cores, &cores);
    }

private slots:
    void initTestCase() { usePlainEnvironment(); }

    void timeInWhichTheHostIsSuspendedDoesNotCount()
    {
        for (const bool stopsBotToo : {false, true}) {
            QProcess host;
            startWaitingMatch(host);
            const QList<int> stopped = stopsBotToo
                                           ? processesWith(m_files.path(u"waits.py"_s).toUtf8())
                                           : QList{static_cast<int>(host.processId())};
            for (const int id : stopped)
                ::kill(id, SIGSTOP);
            QTest::qSleep(2200);
            for (const int id : stopped)
                ::kill(id, SIGCONT);
            m_files.write(u"go"_s, "");
            requireNoForfeit(host);
        }
    }

    void timeSpentWaitingForACoreDoesNotCount()
    {
        const QString bot = m_files.write(
            u"thinks.py"_s, mockPython("import time\n"
                                       "def move():\n    end = time.process_time() + 0.1\n"
                                       "    while time.process_time() < end: pass\n"
                                       "    return 'paper'",
                                       "move()"));
        QProcess host;
        host.setChildProcessModifier(keepToOneCore);
        start(
            host,
            u"match \"%1\" rock --rounds 2 --games 16 --jobs 16 --move-timeout 500 --format json"_s
                .arg(bot));
        requireNoForfeit(host);
    }

    void aBotThatKeepsACoreBusyStillRunsOutOfTime()
    {
        Plan plan = planOf(
            {m_files.write(u"loops.py"_s, mockPython("", "any(False for _ in iter(int, 1))")),
             u"rock"_s});
        plan.timeouts.move = std::chrono::milliseconds(200);
        QCOMPARE(firstSide(plan).fault.value_or(Fault{}).id(), u"timeout"_s);
    }

    void tooManyJobsForTheDescriptorsAreFewerJobs()
    {
        const QString bot = m_files.write(u"slow.py"_s, mockPython("import time; time.sleep(0.1)"));
        QProcess host;
        host.setChildProcessModifier([] {
            const rlimit few{160, 160};
            ::setrlimit(RLIMIT_NOFILE, &few);
        });
        start(host,
              u"match \"%1\" \"%1\" --rounds 2 --games 32 --jobs 128 --format json"_s.arg(bot));
        requireNoForfeit(host);
    }

    void aHangUpThatIsIgnoredStaysIgnored()
    {
        QProcess host;
        host.setChildProcessModifier([] { std::signal(SIGHUP, SIG_IGN); });
        startWaitingMatch(host);
        ::kill(static_cast<pid_t>(host.processId()), SIGHUP);
        QVERIFY(!host.waitForFinished(200));
        m_files.write(u"go"_s, "");
        requireNoForfeit(host);
    }

    void nothingOutlivesAHostThatIsKilled_data()
    {
        QTest::addColumn<QString>("option");
        QTest::newRow("plain") << u"--no-sandbox"_s;
        QTest::newRow("isolated") << u"--sandbox"_s;
    }

    void nothingOutlivesAHostThatIsKilled()
    {
        QFETCH(const QString, option);
        if (option == "--sandbox"_L1)
            SKIP_WITHOUT_SANDBOX();
        const QByteArray mark = "600." + QByteArray::number(QCoreApplication::applicationPid());
        const QString bot = m_files.write(
            u"parent.py"_s,
            mockPython("import os, time\n"
                       "if os.fork() == 0:\n    os.setsid()\n    if os.fork(): os._exit(0)\n"
                       "    os.execve('/bin/sleep', ['sleep', '"
                       + mark
                       + "'], {})\n"
                         "time.sleep(600)"));
        QProcess host;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(u"TMPDIR"_s, m_files.path());
        host.setProcessEnvironment(environment);
        start(host, u"match \"%1\" rock %2"_s.arg(bot, option));
        QTRY_COMPARE_WITH_TIMEOUT(processesWith(mark).size(), 1, 20'000);
        host.kill();
        QVERIFY(host.waitForFinished());
        QTRY_COMPARE(processesWith(mark).size(), 0);
        QTRY_COMPARE(processesWith(m_files.path().toUtf8()).size(), 0);
    }

    void theNextRunRemovesOnlyTheCopiesOfADeadRun()
    {
        const Sandbox temporary;
        const QString zip = m_files.write(
            u"class.zip"_s, zipOf({{"Ana/bot.py", readFile(mockBot("hangs.py"))}, {"Bia/", ""}}));
        const auto begin = [&](QProcess &host, int moveTimeout) {
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert(u"TMPDIR"_s, temporary.path());
            host.setProcessEnvironment(environment);
            start(host, u"tournament \"%1\" rock --no-sandbox --move-timeout %2"_s.arg(
                            zip, QString::number(moveTimeout)));
        };
        const auto leftovers = [&] {
            return QDir(temporary.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot);
        };
        const auto leftoversAfterARun = [&] {
            QProcess next;
            begin(next, 50);
            return next.waitForFinished(60'000) && next.exitCode() == 0 ? leftovers()
                                                                        : QStringList{u"failed"_s};
        };

        QProcess first;
        begin(first, 600'000);
        // QTRY_VERIFY would look twice, and the first process to run a copy is soon gone.
        QVERIFY(QTest::qWaitFor([&] { return !processesWith(temporary.path().toUtf8()).isEmpty(); },
                                60'000));
        const QStringList copies = leftovers();
        QCOMPARE(copies.size(), 1);
        QCOMPARE(leftoversAfterARun(), copies);

        first.kill();
        QVERIFY(first.waitForFinished());
        // Only root can give a folder to another user, and only root could then remove it.
        const QByteArray folder = QFile::encodeName(temporary.path(copies.front()));
        if (::chown(folder.constData(), ::getuid() + 1, ::getgid()) == 0) {
            QCOMPARE(leftoversAfterARun(), copies);
            QCOMPARE(::chown(folder.constData(), ::getuid(), ::getgid()), 0);
        }
        QCOMPARE(leftoversAfterARun(), QStringList());
    }
};

REGISTER_TEST(HostTroubleTest)
#include "host_trouble_test.moc"
