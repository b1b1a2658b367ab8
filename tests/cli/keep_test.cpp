#include "support/command_line.h"
#include "support/sandbox.h"
#include "support/system.h"
#include "support/test_registry.h"
#include "support/tournaments.h"

#include <QFileInfo>
#include <QTest>

using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class KeepTest : public QObject
{
    Q_OBJECT

    static Run runKept(const QString &arguments, const Sandbox &files)
    {
        return run(u"tournament %1 --keep %2"_s.arg(arguments, files.path(u"kept"_s)));
    }

    /// Returns what the program says on standard error.
    static QString interruptThirdMatch(const Sandbox &files, bool isKilled = false)
    {
        const QString bot = files.write(u"stalls.py"_s, R"(
import os, sys, time
folder = os.environ["TALLY_FOLDER"]
counted = False
for line in sys.stdin:
    if line.startswith("rps"):
        print("ready Stalls", flush=True)
    elif line.startswith("move"):
        if not counted:
            counted = True
            number = len(os.listdir(folder))
            open(f"{folder}/{number}", "w").close()
            time.sleep(600 if number == 3 else 0)
        print("paper", flush=True)
)");
        files.write(u"tally/0"_s, "");
        qputenv("TALLY_FOLDER", files.path(u"tally"_s).toLocal8Bit());
        QProcess process;
        start(process, u"tournament %1 rock --games 4 --jobs 1 --move-timeout 600000 --no-sandbox "
                       "--keep %2"_s.arg(bot, files.path(u"kept"_s)));
        if (!QTest::qWaitFor([&] { return QFileInfo::exists(files.path(u"tally/3"_s)); }, 60'000))
            return {};
        const auto isStored = [&] { return QFile::exists(files.path(u"kept/tournament.dat"_s)); };
        if (isKilled && QTest::qWaitFor(isStored, 60'000))
            process.kill();
        else
            pressCtrlC(process);
        process.waitForFinished();
        return QString::fromUtf8(process.readAllStandardError());
    }

private slots:
    void initTestCase() { usePlainEnvironment(); }

    void aRunThatIsKilledKeepsItsMatches()
    {
        const Sandbox files;
        interruptThirdMatch(files, true);
        const QString errors =
            runKept(files.path(u"stalls.py"_s)
                        + u" rock --games 4 --move-timeout 600000 --no-sandbox"_s,
                    files)
                .errors;
        QVERIFY2(errors.contains(QRegularExpression(u"last run: [12]\\."_s)), qPrintable(errors));
    }

    void aBotThatCanReadAnyFileIsPlayedAgain()
    {
        const Sandbox files;
        const Sandbox elsewhere;
        const QString data = elsewhere.write(u"move.txt"_s, "paper");
        const QString arguments =
            files.write(u"bot.py"_s, mockPython("", "open('" + data.toUtf8() + "').read()"))
            + u" rock cycle --seed 1 --no-sandbox"_s;
        runKept(arguments, files);
        elsewhere.write(u"move.txt"_s, "scissors");
        const Run second = runKept(arguments, files);
        QCOMPARE(second.output, run(u"tournament "_s + arguments).output);
        QVERIFY2(second.errors.contains(u"last run: 1. Played now: 2."), qPrintable(second.errors));
    }

    void aLateEntrantPlaysOnlyItsOwnMatches()
    {
        SKIP_WITHOUT_SANDBOX();
        const Sandbox files;
        const Run first = runKept(u"random frequency untidy.py --games 2"_s, files);
        QCOMPARE(first.errors, u"Matches kept from the last run: 0. Played now: 6.\n"_s);

        const QString all = u"cycle random frequency untidy.py --games 2"_s;
        const Run second = runKept(all, files);
        QCOMPARE(second.errors, u"Matches kept from the last run: 6. Played now: 6.\n"_s);
        const QString seed = first.output.section(u"seed "_s, 1).section(u'\n', 0, 0);
        QCOMPARE(second.output, run(u"tournament %1 --seed %2"_s.arg(all, seed)).output);
    }

    void aFileOfFormatOneOpensWhole()
    {
        const Sandbox files;
        files.write(u"kept/tournament.dat"_s, readFile(dataPath(u"kept-format-1.dat"_s)));
        const QString entrants = u"random frequency rock --rounds 20"_s;
        const Run result = runKept(entrants, files);
        QCOMPARE(result.errors, u"Matches kept from the last run: 3. Played now: 0.\n"_s);
        QCOMPARE(result.output, run(u"tournament %1 --seed 5"_s.arg(entrants)).output);
    }

    void aFileWithARubricOpensWhole()
    {
        const Sandbox files;
        files.write(u"kept/tournament.dat"_s, readFile(dataPath(u"kept-format-1-rubric.dat"_s)));
        const QString entrants = u"random frequency rock --rounds 20 --rubric runs=1,rock=2"_s;
        const Run result = runKept(entrants, files);
        QCOMPARE(result.errors, u"Matches kept from the last run: 3. Played now: 0.\n"_s);
        QCOMPARE(result.output, run(u"tournament %1 --seed 5"_s.arg(entrants)).output);
    }

    void anotherSeedPlaysEverythingAgain()
    {
        const Sandbox files;
        runKept(u"random rock --seed 1"_s, files);
        QVERIFY(runKept(u"random rock --seed 2"_s, files).errors.contains(u": 0. Played now: 1."));
    }

    void aDamagedFileIsLeftAlone()
    {
        const Sandbox files;
        runKept(u"random rock"_s, files);
        const QString name = u"kept/tournament.dat"_s;
        for (const QByteArray &damaged :
             {readFile(files.path(name)).chopped(9), ""_ba, "notes"_ba}) {
            files.write(name, damaged);
            const Run result = runKept(u"random rock"_s, files);
            QCOMPARE(result.status, 1);
            QVERIFY2(result.errors.contains(u"tournament.dat' is damaged"),
                     qPrintable(result.errors));
            QCOMPARE(result.output, QString());
            QCOMPARE(readFile(files.path(name)), damaged);
        }
    }

    void aTournamentThatIsTooLargeIsRefused()
    {
        const Sandbox files;
        const Run result = runKept(u"random rock --games 50001 --rounds 1"_s, files);
        QCOMPARE(result.status, 2);
        QVERIFY(result.errors.contains(u"at most 50,000 matches"));
        QVERIFY(!QFileInfo::exists(files.path(u"kept"_s)));
    }

    void anInterruptedRunKeepsItsMatchesUnlessMoreWereStored()
    {
        const Sandbox files;
        QVERIFY(interruptThirdMatch(files).contains(u"stored for the next run: 2."));
        QVERIFY(runKept(files.path(u"stalls.py"_s)
                            + u" rock --games 4 --move-timeout 600000 --no-sandbox"_s,
                        files)
                    .errors.contains(u"last run: 2. Played now: 2."));

        const Sandbox others;
        runKept(u"random rock --games 4"_s, others);
        const QByteArray stored = readFile(others.path(u"kept/tournament.dat"_s));
        QCOMPARE(interruptThirdMatch(others), u"jokenpo-cli: Interrupted before the end.\n"_s);
        QCOMPARE(readFile(others.path(u"kept/tournament.dat"_s)), stored);
    }
};

REGISTER_TEST(KeepTest)
#include "keep_test.moc"
