#include "external/isolation.h"
#include "support/forbidden_sandbox.h"
#include "support/processes.h"
#include "support/sandbox.h"
#include "support/test_registry.h"
#include "support/tournaments.h"

#include <QLocalServer>
#include <QTcpServer>
#include <QTest>
#include <QUdpSocket>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

/// Tries each limit of the sandbox with a mock bot, on files and servers that are made here.
class IsolationTest : public QObject
{
    Q_OBJECT

    Sandbox m_files;

    [[nodiscard]] Plan planFor(const QByteArray &bot, bool isIsolated = true) const
    {
        m_files.write(u"ana/src/bot.py"_s, bot);
        Plan plan = planOf({u"rock"_s});
        plan.entrants.prepend(entryOf(u"Ana"_s, m_files.path(u"ana"_s), u"src/bot.py"_s));
        plan.rules.count = 2;
        plan.timeouts.move = 20s;
        plan.isolatesBots = isIsolated;
        return plan;
    }

    /// Whether a bot can run this line of Python without an error.
    [[nodiscard]] bool can(const QString &action, bool isIsolated = true) const
    {
        const QByteArray attempt = "import mmap, os, socket, subprocess\ntry:\n    "
                                   + action.toUtf8()
                                   + "\n    print('# done')\nexcept (OSError, MemoryError, "
                                     "ImportError):\n    print('# refused')";
        const MatchRecord::Side side = firstSide(planFor(mockPython(attempt), isIsolated));
        if (side.fault || side.log.contains(u"# done") == side.log.contains(u"# refused"))
            throw std::runtime_error((whyItForfeited(side) + side.log).toStdString());
        return side.log.contains(u"# done");
    }

    /// The check without isolation shows that the action is a sound one.
    [[nodiscard]] bool isStopped(const QString &action) const
    {
        return !can(action) && can(action, false);
    }

private slots:
    void initTestCase()
    {
        SKIP_WITHOUT_SANDBOX();
        markChildProcesses();
        QCOMPARE(whyIsolationIsUnavailable(), QString());
        m_files.write(u"ana/data/table.txt"_s, "own");
        m_files.write(u"ana/src/helper.py"_s, "MOVE = 'paper'");
        m_files.write(u"bia/bot.py"_s, "secret");
    }

    void itReadsItsOwnFilesAndTheSystemsTools()
    {
        QVERIFY(can(u"import helper; assert open('../data/table.txt').read() == 'own'"_s));
        QVERIFY(can(u"subprocess.run(['sh', '-c', 'ls /usr/bin >/dev/null'], check=True)"_s));
        m_files.write(u"ana/data/large"_s, QByteArray(9 << 20, 'x'));
        QVERIFY(can(u"assert len(open('../data/large').read()) == 9 << 20"_s));
        QVERIFY(can(u"open('/dev/stdin'); open('/dev/stderr', 'w')"_s));
        QVERIFY(can(u"open('/dev/stdout', 'w'); open('/dev/fd/2', 'w')"_s));
        QVERIFY(can(u"[open('/dev/' + n, 'rb').read(1) for n in ('zero', 'random', 'urandom')]"_s));
        QVERIFY(can(u"import multiprocessing; multiprocessing.Lock()"_s));
    }

    void itReadsNothingElse()
    {
        QVERIFY(isStopped(u"open('%1')"_s.arg(m_files.path(u"bia/bot.py"_s))));
        QVERIFY(isStopped(u"open('../../bia/bot.py')"_s));
        QVERIFY(isStopped(u"open('/proc/%1/cmdline')"_s.arg(QCoreApplication::applicationPid())));
        QVERIFY(can(u"assert 'JOKENPO_TEST' not in os.environ"_s));
    }

    void itWritesOnlyToAScratchFolderThatIsFreshForEachMatch()
    {
        QVERIFY(can(u"open('helper.py', 'w').write('x'); open('../data/new.txt', 'x')"_s));
        QVERIFY(can(u"assert open('helper.py').read() != 'x'"_s));
        QVERIFY(!can(u"open('/submission/src/helper.py', 'a')"_s));
        QVERIFY(!can(u"open('%1', 'w')"_s.arg(m_files.path(u"ana/new.txt"_s))));
        for (const char *path : {"/new", "/dev/new", "/usr/new"})
            QVERIFY2(!can(u"open('%1', 'w')"_s.arg(QLatin1StringView(path))), path);

        Plan plan = planFor(mockPython("import os\n"
                                       "for name in ('memory', '/tmp/memory', '/dev/shm/memory',\n"
                                       "             os.path.dirname(__file__) + '/beside'):\n"
                                       "    open(name, 'x').write('rock')"));
        plan.games = 3;
        for (const MatchRecord &record : runToEnd(plan).records)
            QCOMPARE(whyItForfeited(record.sides[Seat::One]), QString());
        QVERIFY(!QFile::exists(m_files.path(u"ana/src/memory"_s)));
    }

    void itHasNoNetwork()
    {
        QTcpServer tcp;
        QVERIFY(tcp.listen(QHostAddress::LocalHost));
        QVERIFY(isStopped(u"socket.create_connection(('127.0.0.1', %1))"_s.arg(tcp.serverPort())));

        QUdpSocket udp;
        QVERIFY(udp.bind(QHostAddress::LocalHost));
        const QString send =
            u"socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', %1))"_s.arg(
                udp.localPort());
        std::ignore = can(send);
        QVERIFY(!udp.hasPendingDatagrams());
        QVERIFY(can(send, false) && udp.hasPendingDatagrams());

        QLocalServer named;
        QVERIFY(named.listen(m_files.path(u"socket"_s)));
        QVERIFY(isStopped(
            u"socket.socket(socket.AF_UNIX).connect('%1')"_s.arg(named.fullServerName())));

        QLocalServer abstract;
        abstract.setSocketOptions(QLocalServer::AbstractNamespaceOption);
        QVERIFY(abstract.listen(m_files.path(u"abstract"_s)));
        QVERIFY(isStopped(
            uR"(socket.socket(socket.AF_UNIX).connect('\0%1'))"_s.arg(abstract.serverName())));
    }

    void itGetsNoUserNamespace()
    {
        if (QSysInfo::currentCpuArchitecture() != "x86_64"_L1)
            QSKIP("The numbers of the system calls are those of x86-64.");
        // Each child ends at once. The first argument of clone3 is a structure of 64 bytes.
        const QString attempt =
            u"import ctypes; long = ctypes.c_long; flags = 0x10000000; "
            "child = ctypes.CDLL(None).syscall(%1); child or os._exit(0); os.waitpid(child, 0)"_s;
        QVERIFY(can(attempt.arg(u"56, long(17), None, None, None, None"_s)));
        for (const QString &call : {u"56, long(flags | 17), None, None, None, None"_s,
                                    u"435, (long * 8)(flags, 0, 0, 0, 17), long(64)"_s})
            QVERIFY(isStopped(attempt.arg(call)));
    }

    void itCannotSignalOtherPrograms()
    {
        QProcess other;
        other.start(u"sleep"_s, {u"600"_s});
        QVERIFY(other.waitForStarted());
        QVERIFY(isStopped(u"os.kill(%1, 0)"_s.arg(other.processId())));
        other.kill();
        other.waitForFinished();
    }

    void itsMemoryAndDiskAreCapped()
    {
        QVERIFY(can(u"bytearray(200 << 20)"_s));
        QVERIFY(isStopped(u"bytearray(600 << 20)"_s));
        QVERIFY(isStopped(u"os.memfd_create('uncounted')"_s));
        const QString fill =
            u"[open(f'%1/{n}', 'wb', 0).write(bytes(1 << 20)) for n in range(%2)]"_s;
        QVERIFY(can(fill.arg(u"/tmp"_s).arg(50)));
        QVERIFY(!can(fill.arg(u"/tmp"_s).arg(70)));
        QVERIFY(!can(fill.arg(u"/dev/shm"_s).arg(10)));
    }

    void passingALimitInManySmallStepsForfeits_data()
    {
        QTest::addColumn<QByteArray>("start");
        QTest::addColumn<QString>("kind");
        QTest::newRow("memory in several processes")
            << "os.fork(); os.fork(); held = b'x' * (200 << 20)"_ba << u"too-much-memory"_s;
        QTest::newRow("shared memory")
            << "held = mmap.mmap(-1, 700 << 20)\nfor n in range(700): held.write(bytes(1 << 20))"_ba
            << u"too-much-memory"_s;
        QTest::newRow("processes") << "for n in range(200):\n"
                                      "    try: os.posix_spawn('/bin/sleep', ['sleep', '60'], {})\n"
                                      "    except OSError: break\n"
                                      "assert n < 64"_ba
                                   << u"too-many-processes"_s;
        QTest::newRow("files") << "for n in range(11_000): open(str(n), 'w')"_ba
                               << u"too-many-files"_s;
    }

    void passingALimitInManySmallStepsForfeits()
    {
        QFETCH(const QByteArray, start);
        QFETCH(const QString, kind);
        Plan plan = planFor(mockPython("import mmap, os, time\n" + start + "\ntime.sleep(60)"));
        plan.timeouts.startUp = 50s;
        const MatchRecord::Side side = firstSide(plan);
        QVERIFY2(side.fault.value_or(Fault{}).id() == kind, qPrintable(whyItForfeited(side)));
    }

    void aCompilerIsIsolatedToo()
    {
        const QString header = m_files.write(u"bia/move.h"_s, "#define MOVE \"paper\"");
        m_files.write(u"caio/bot.c"_s,
                      "#include \"" + header.toUtf8() + "\"\nint main(void) { return 3; }");
        Plan plan = planFor({});
        plan.entrants.front() = entryOf(u"Caio"_s, m_files.path(u"caio"_s), u"bot.c"_s);
        QCOMPARE(firstSide(plan).fault.value_or(Fault{}).id(), u"compile-error"_s);
        plan.isolatesBots = false;
        QCOMPARE(firstSide(plan).fault.value_or(Fault{}).number, 3);
    }

    void aSingleFileSeesItsHelpersButNoRival()
    {
        m_files.write(u"flat/lib/moves.py"_s, "BEST = 'paper'");
        m_files.write(u"flat/notes.txt"_s, "private");
        m_files.write(u"flat/bia.py"_s, mockPython(""));
        m_files.write(u"flat/ana.py"_s, mockPython("import os\nfrom lib import moves\n"
                                                   "if False: import bia\n"
                                                   "print('#', sorted(os.listdir()))",
                                                   "moves.BEST"));
        const QString ana = m_files.path(u"flat/ana.py"_s);
        for (const QString &bot : {ana, u"exec:python3 -u '%1'"_s.arg(ana)}) {
            Plan plan = planOf({bot, m_files.path(u"flat/bia.py"_s)});
            plan.isolatesBots = true;
            const MatchRecord::Side side = firstSide(plan);
            QCOMPARE(whyItForfeited(side), QString());
            QCOMPARE(side.log.trimmed(), u"# ['ana.py', 'lib']"_s);
        }
    }

    void faultsAreNamedAsWithoutIsolation_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::newRow("will_not_start") << u"cannot-start"_s;
        QTest::newRow("crashes.py") << u"crashed"_s;
        QTest::newRow("exits.py") << u"exited"_s;
        QTest::newRow("hangs.py") << u"timeout"_s;
        QTest::newRow("leaves_children.py") << u"left-children"_s;
    }

    void faultsAreNamedAsWithoutIsolation()
    {
        QFETCH(const QString, kind);
        Plan plan = planOf({mockBot(QTest::currentDataTag()), u"rock"_s});
        plan.isolatesBots = true;
        QCOMPARE(firstSide(plan).fault.value_or(Fault{}).id(), kind);
    }

    void aSandboxThatCannotBeMadeIsNobodysForfeit()
    {
        const ForbiddenSandbox forbidden;
        QVERIFY(whyIsolationIsUnavailable().contains(u"uid map"));
        const Played played = runToEnd(planFor(mockPython("")));
        QVERIFY2(played.error.contains(u"uid map"), qPrintable(played.error));
        QVERIFY(played.records.empty());

        qputenv("PATH", QFile::encodeName(m_files.path()));
        QVERIFY(whyIsolationIsUnavailable().contains(u"package bubblewrap"));
    }
};

REGISTER_TEST(IsolationTest)
#include "isolation_test.moc"
