#include "players/table_file.h"
#include "support/command_line.h"
#include "support/game_fixture.h"
#include "support/must.h"
#include "support/processes.h"
#include "support/test_registry.h"

#include <QTest>

#include <csignal>

#include <sys/resource.h>
#include <sys/stat.h>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// Trouble that takes Linux's limits, signals or special files to bring about.
class LinuxLimitsTest : public QObject
{
    Q_OBJECT

    Sandbox m_home;

private slots:
    void initTestCase()
    {
        usePlainEnvironment();
        qputenv("XDG_DATA_HOME", m_home.path().toUtf8());
    }

    void floodsLeaveMemorySmall()
    {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("The sanitizer's own memory hides the program's.");
#endif
        const Run result = run(
            u"tournament floods_output.py floods_errors.py floods_comments.py never_reads.py random --move-timeout 20000"_s);
        QCOMPARE(result.errors.count(u"forfeited"), 4);
        rusage usage{};
        getrusage(RUSAGE_CHILDREN, &usage);
        QVERIFY(usage.ru_maxrss < 100'000);
    }

    void theComputersTroubleIsAFailureAndNoForfeit()
    {
        QProcess process;
        process.setChildProcessModifier([] {
            constexpr rlimit tooFewForABot{12, 12};
            setrlimit(RLIMIT_NOFILE, &tooFewForABot);
        });
        start(process, u"match untidy.py rock"_s);
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 1);
        QCOMPARE(process.readAllStandardOutput(), "");
        QVERIFY(process.readAllStandardError().contains("this computer could not run the bot"));
    }

    void aFullDiskIsAFailure()
    {
        QProcess process;
        process.setStandardOutputFile(u"/dev/full"_s);
        start(process, u"match rock random --format csv"_s);
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 1);
    }

    void aFileOfTooManyGamesIsRefusedWithinTwoGigabytes()
    {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("The sanitizer needs more address space than that.");
#endif
        QByteArray withIds = "game,round,player,opponent\n";
        for (int game = 1; game <= 3'000'000; ++game)
            withIds += QByteArray::number(game) + ",1,r,p\n";
        const QByteArray withoutIds = "round,player,opponent\n" + "1,r,p\n"_ba.repeated(9'999'999);
        for (const QByteArray &content : {withIds, withoutIds}) {
            QProcess program;
            program.setChildProcessModifier([] {
                const rlimit limit{2'000'000'000, 2'000'000'000};
                setrlimit(RLIMIT_AS, &limit);
            });
            start(program, u"import "_s + m_home.write(u"many.csv"_s, content));
            QVERIFY(program.waitForFinished(120'000));
            QCOMPARE(program.exitCode(), 1);
            QVERIFY(program.readAllStandardError().contains("more than 1,000,000 games"));
        }
    }

    void roundsWaitWhileAQuotaIsUsedUp()
    {
        GameFixture fixture;
        fixture.play(u"R");
        {
            rlimit limit{};
            getrlimit(RLIMIT_FSIZE, &limit);
            const auto restore = qScopeGuard([limit] { setrlimit(RLIMIT_FSIZE, &limit); });
            std::ignore = std::signal(SIGXFSZ, SIG_IGN);
            limit.rlim_cur = 1000;
            setrlimit(RLIMIT_FSIZE, &limit);
            fixture.play(u"PS");
        }
        QCOMPARE(must(fixture.model.writer.error()).kind, HistoryError::Kind::WriteFailed);
        QTRY_VERIFY(!fixture.model.writer.error());
        QCOMPARE(HistoryStore(fixture.model.writer.store().path()).summaries().front().rounds, 3);
    }

    void aPipeIsRefusedAsATableAtOnce()
    {
        const QString pipe = m_home.path(u"pipe"_s);
        QCOMPARE(mkfifo(QFile::encodeName(pipe).constData(), 0600), 0);
        QVERIFY(attempt([&] { return TableFile::read(pipe); }).error().message.contains(u"a pipe"));
    }

    void aRequestToTerminateLeavesNoProcess()
    {
        QProcess process;
        start(process, u"match hangs.py leaves_children.py --move-timeout 600000 --no-sandbox"_s);
        QTRY_COMPARE(markedProcessCount(), 7); // With the host and two supervisors.
        process.terminate();
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 1);
        QCOMPARE(markedProcessCount(), 0);
    }
};

REGISTER_TEST(LinuxLimitsTest)
#include "linux_limits_test.moc"
