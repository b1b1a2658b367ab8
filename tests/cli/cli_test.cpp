#include "support/command_line.h"
#include "support/processes.h"
#include "support/sandbox.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

#include <csignal>
#include <sys/resource.h>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class CliTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { usePlainEnvironment(); }

    void answers_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("says");
        const auto row = [](const char *arguments, int status, const char *says) {
            QTest::addRow("cli %s", arguments) << status << QString::fromUtf8(says);
        };
        row("--help", 0, "Examples:");
        row("match --help --language pt_BR", 0, "Exemplos:");
        row("backup --help", 0, "Usage: jokenpo-cli backup FILE");
        row("restore", 2, "takes one file");
        row("bots --rounds 0", 2, "--rounds takes");
        row("--version", 0, "jokenpo-cli 0.");
        row("bots", 0, "Looks for your latest moves");
        row("bots --format csv --language pt_BR", 0, "random,Random,");
        row("match rock untidy.py --seed 5 --rounds 2000 --language pt_BR", 0, "5.997");
        row("check untidy.py", 0, "ready to play");
        row("check nonsense.py", 1, "✗ Round 3: “thinking...”");
        row("check exec:no-such-program", 1, "could not be run");
        row("", 2, "Name a command");
        row("play", 2, "Unknown command 'play'");
        row("match rock", 2, "exactly two bots");
        row("tournament rock", 2, "from 2 to 200");
        row("tournament ../../../translations rock", 2, "holds no bot");
        row("match rock ../screen.json", 2, "is not a .py file");
        row("match rock nobody", 2, "'nobody' is not a built-in bot");
        row("match rock exec:", 2, "has no command");
        row("check rock", 2, "one external bot");
        row("match rock rock --rounds 100001", 2, "from 1 to 100000");
        row("match rock rock --jobs 0", 2, "--jobs takes");
        row("match rock rock --seed -1", 2, "--seed takes");
        row("match rock rock --variant five --language pt_BR", 2, "aceita classic|spock");
        row("match rock rock --games", 2, "games");
        row("match rock rock --quick", 2, "quick");
    }

    void answers()
    {
        QFETCH(const int, status);
        QFETCH(const QString, says);
        const Run result = run(QString::fromUtf8(QTest::currentDataTag()).mid(4));
        QCOMPARE(result.status, status);
        QVERIFY2((status == 2 ? result.errors : result.output).contains(says),
                 qPrintable(result.output + result.errors));
        QVERIFY((status == 2 ? result.output : result.errors).isEmpty());
    }

    void aCommandsHelpListsOnlyItsOwnOptions()
    {
        const QString help = run(u"analyze --help"_s).output;
        QVERIFY(help.contains(u"--bot ID") && !help.contains(u"--rounds"));
    }

    void anUnusedOptionGetsAWarningAndChangesNothingElse()
    {
        const Run result = run(u"match rock cycle --seed 1 --bot nobody --swap"_s);
        QCOMPARE(result.status, 0);
        QCOMPARE(result.output, run(u"match rock cycle --seed 1"_s).output);
        QCOMPARE(
            result.errors,
            u"jokenpo-cli: 'match' does not use --bot.\njokenpo-cli: 'match' does not use --swap.\n"_s);
    }

    void aMatchAsCsvIsAGameFileWithoutUnplayedRounds()
    {
        const Run result = run(u"match exits.py rock --games 2 --format csv"_s);
        QCOMPARE(result.status, 0);
        QCOMPARE(
            result.output,
            u"game,round,player,opponent\n1,1,paper,rock\n1,2,paper,rock\n2,1,paper,rock\n2,2,paper,rock\n"_s);
        QVERIFY(result.errors.contains(u"Exits forfeited 2 matches. Round 3"));
        QVERIFY(result.errors.contains(u"seed "));
    }

    void theReportedSeedRepeatsTheJsonInAnyLanguage()
    {
        const QString call = u"tournament random frequency exits.py --games 3 --format json"_s;
        const QString first = run(call).output;
        const QJsonObject report = QJsonDocument::fromJson(first.toUtf8()).object();
        const QString seed = report[u"seed_text"].toString();
        QVERIFY(first.contains(u"\"seed\": %1,"_s.arg(seed)));
        QCOMPARE(run(call + u" --jobs 1 --language pt_BR --seed "_s + seed).output, first);

        const QJsonObject last = report[u"standings"].toArray().last().toObject();
        QCOMPARE(last[u"name"].toString(), u"Exits"_s);
        QCOMPARE(last[u"forfeits"].toInt(), 6);
        QVERIFY(last[u"points"].toInt() < 0);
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

    void anInterruptionLeavesNoProcess()
    {
        for (const int signal : {SIGINT, SIGTERM}) {
            QProcess process;
            start(process, u"match hangs.py leaves_children.py --move-timeout 600000"_s);
            QTRY_COMPARE(markedProcessCount(), 7); // With the host and two supervisors.
            ::kill(static_cast<pid_t>(process.processId()), signal);
            QVERIFY(process.waitForFinished());
            QCOMPARE(process.exitCode(), 1);
            QCOMPARE(markedProcessCount(), 0);
        }
    }

    void aFullDiskIsAFailure()
    {
        QProcess process;
        process.setStandardOutputFile(u"/dev/full"_s);
        start(process, u"match rock random --format csv"_s);
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 1);
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "cli_test.moc"
