#include "support/command_line.h"
#include "support/processes.h"
#include "support/sandbox.h"
#include "support/test_registry.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class CliTest : public QObject
{
    Q_OBJECT

    static QByteArray fingerprintOf(const QString &output)
    {
        return QCryptographicHash::hash(output.toUtf8(), QCryptographicHash::Sha1)
            .toHex()
            .first(16);
    }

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
        row("match rock rock --rounds 0", 2, "--rounds takes");
        row("--version", 0, "jokenpo-cli 0.");
        row("bots", 0, "Looks for your latest moves");
        row("bots --format csv --language pt_BR", 0, "random,Random,");
        row("match rock untidy.py --seed 5 --rounds 2000 --language pt_BR", 0, "5.997");
        row("check untidy.py", 0, "ready to play");
        row("check nonsense.py", 1, "✗ Round 3: “thinking...”");
        row("check exec:no-such-program", 1, "could not be run");
        row("", 2, "Name a command");
        row("analyze a.csv --encoding klingon", 2, "'klingon' is unknown");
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
        row("check untidy.py exits.py --rounds 2", 0, "Ready to play: 2 of 2.");
        row("check untidy.py exits.py", 1, "\n    KeyError: 'lizard'\n");
        row("compare rock", 2, "the old bot, the new bot");
        row("compare . rock", 2, "a version must be one");
        row("match rock rock --like-jankenpon", 0, "200 rounds");
        row("match rock rock --like-jankenpon --rounds 7", 0, "7 rounds");
        row("match rock rock --rank goals", 2, "points|wins");
        row("match rock rock --sandbox --no-sandbox", 2, "not both");
        row("match rock rock --pick Ana", 2, "STUDENT=FILE");
        row("match rock rock --pick Ana=bot.py", 2, "needs a class's zip");
        row("tournament rock rock --report --sandbox", 2, "--report takes a folder");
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

    void anOptionThatTheCommandDoesNotUseIsAUsageError()
    {
        const Run result = run(u"match rock cycle --seed 1 --swap"_s);
        QCOMPARE(result.status, 2);
        QCOMPARE(result.output, QString());
        QVERIFY(result.errors.startsWith(u"jokenpo-cli: 'match' does not use --swap.\n"_s));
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

    void aFolderThatCannotBeWrittenIsFoundBeforeAnyMatch()
    {
        for (const QString &option : {u"--report"_s, u"--log"_s, u"--keep"_s}) {
            const Run result = run(
                u"tournament hangs.py rock --move-timeout 600000 %1 exits.py/out"_s.arg(option));
            QCOMPARE(result.status, 1);
            QVERIFY(result.errors.contains(option + u": Could not make the folder"_s));
        }
    }

    void foldersInRiskyPlacesGetAWarning()
    {
        const Sandbox files;
        files.write(u"bot.py"_s, readFile(mockBot("untidy.py")));
        const Run result =
            run(u"tournament %1 rock --report %1/out --keep %1/out/kept"_s.arg(files.path()));
        QCOMPARE(result.status, 0);
        QVERIFY(result.errors.contains(u"--keep is inside the report's"));
    }

    void controlCharactersAreSpeltOut()
    {
        SKIP_UNLESS_LINUX("A file name on Windows has no control characters.");
        const Sandbox files;
        const QString name = u"a\x1b[2J\r\u009b\u202e\nz.py"_s;
        const QString spelt = uR"(a\u001b[2J\u000d\u009b\u202e)"_s;
        files.write(name, "raise SystemExit(1)");
        files.write(name + u".txt"_s, "");
        for (const QString &call : {u"tournament %1 rock"_s, u"tournament %1 rock --format csv"_s,
                                    u"check %1 untidy.py"_s, u"compare %1 rock rock --games 1"_s}) {
            const Run result = run(call.arg(files.path()));
            QVERIFY2(result.output.contains(spelt), qPrintable(result.output));
            QVERIFY2(result.errors.contains(spelt + uR"(\u000az.py)"_s), qPrintable(result.errors));
            static const QRegularExpression control(uR"([^\P{Cc}\n]|\x{202e})"_s);
            QVERIFY(!QString(result.output + result.errors).contains(control));
        }
        const QString json = run(u"match %1 rock --format json"_s.arg(files.path())).output;
        QVERIFY(!json.contains(u'\u009b'));
        QCOMPARE(QJsonDocument::fromJson(json.toUtf8())[u"standings"][1][u"bot"].toString(), name);
    }

    /// The figure was recorded on Linux. It changes whenever a strong bot does, but never with the
    /// system or the processor.
    void aSeedGivesTheSameMatchesOnEverySystem()
    {
        QString rounds;
        for (const QString &variant : {u"classic"_s, u"spock"_s})
            rounds +=
                run(u"match champion mind-reader --rounds 3000 --seed 1 --format csv --variant "_s
                    + variant)
                    .output;
        QCOMPARE(fingerprintOf(rounds), "2c2b5a70ee49deb3");
    }

    void aTableOfFormatOnePlaysAsItDid()
    {
        const Run result = run(
            u"match ../table-format-1.jokenpo cycle --variant spock --rounds 300 --seed 1 --format csv"_s);
        QCOMPARE(fingerprintOf(result.output), "ff55ceadf0f6abad");
    }

    void anInterruptionLeavesNoProcess()
    {
        QProcess process;
        start(process, u"match hangs.py leaves_children.py --move-timeout 600000 --no-sandbox"_s);
        QTRY_COMPARE_GE(markedProcessCount(), 4 + 2 * helpersPerBot());
        pressCtrlC(process);
        QVERIFY(process.waitForFinished());
        QCOMPARE(process.exitCode(), 1);
        QCOMPARE(markedProcessCount(), 0);
    }
};

REGISTER_TEST(CliTest)
#include "cli_test.moc"
