#include "players/bot_lookup.h"
#include "support/processes.h"
#include "support/sandbox.h"
#include "support/test_registry.h"
#include "support/tournaments.h"

#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

class ForfeitTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { markChildProcesses(); }
    void cleanup() { QCOMPARE(markedProcessCount(), 0); }

    void eachFaultForfeitsWithItsReason_data()
    {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<int>("played");
        QTest::addColumn<QString>("says");
        const auto row = [](const char *file, const char *kind, int played, const char *says) {
            QTest::newRow(file) << QString::fromUtf8(kind) << played << QString::fromUtf8(says);
        };
        row("will_not_start", "cannot-start", 0, "#! line");
        row("never_ready.py", "timeout", 0, "At start-up: no answer");
        row("wrong_greeting.py", "nonsense", 0, "“Welcome to my bot!” instead of “ready NAME”");
        row("hangs.py", "timeout", 2, "Round 3: no answer within");
        row("chatters.py", "timeout", 2, "still thinking");
        row("exits.py", "exited", 2, "KeyError: 'lizard'");
        row("nonsense.py", "nonsense", 2, "Round 3: “thinking...” is not a move");
        row("never_reads.py", "unasked", -1, "which needs no answer");
        row("floods_output.py", "flood", 2, "endless loop");
        row("floods_comments.py", "flood", 2, "endless loop");
        row("floods_errors.py", "flood", 2, "endless loop");
        row("leaves_children.py", "left-children", 10, "left other processes");
        if (!isOnLinux())
            return; // Windows has no signals, and tells of a closed pipe only later.
        row("crashes.py", "crashed", 2, "signal 9");
        row("closes_input.py", "stopped-reading", 2, "stopped reading");
    }

    void eachFaultForfeitsWithItsReason()
    {
        QFETCH(const QString, kind);
        QFETCH(const int, played);
        QFETCH(const QString, says);
        Plan plan = planOf({mockBot(QTest::currentDataTag()), u"rock"_s});
        plan.rules.count = 10;
        plan.timeouts = {.move = kind == u"flood" ? 20s : 1s, .startUp = 3s};
        const MatchRecord record = runToEnd(plan).records.at(0);

        const Fault fault = record.sides[Seat::One].fault.value_or(Fault{});
        QCOMPARE(fault.id(), kind);
        QVERIFY2(fault.reason().contains(says), qPrintable(fault.reason()));
        QVERIFY(played < 0 || std::ssize(record.moves) == played);
        QCOMPARE(record.verdict(Seat::One), Verdict::Lost);
        QCOMPARE(record.verdict(Seat::Two), Verdict::Won);
        QVERIFY(record.sides[Seat::One].log.size() < 20'000);
    }

    void theBotLosesEveryRoundAndItsOpponentWinsTheUnplayedOnes()
    {
        Plan plan = planOf({mockBot("exits.py"), u"rock"_s});
        plan.rules.count = 10;
        MatchRecord record = runToEnd(plan).records.at(0);
        QCOMPARE(record.sides[Seat::One].score, -10);
        QCOMPARE(record.sides[Seat::Two].score, -2 + 8);

        plan.rules = {.length = Length::Rounds, .count = 3, .scoring = Scoring::Simple};
        record = runToEnd(plan).records.at(0);
        QCOMPARE(record.sides[Seat::One].score, 0);
        QCOMPARE(record.sides[Seat::Two].score, 1);
        QCOMPARE(record.replay(plan.rules).result(), Outcome::TwoWins);
    }

    void ifBothFailBothLose()
    {
        const Played played = runToEnd(planOf({mockBot("exits.py"), mockBot("nonsense.py")}));
        for (const Standing &row : played.standings.ranked()) {
            QCOMPARE(row.points, -300);
            QCOMPARE(row.lost, 1);
            QCOMPARE(row.forfeits, 1);
        }
    }

    void anUntidyBotInAnOddFolderPlays()
    {
        const Sandbox sandbox;
        const QString path =
            sandbox.write(u"3º ano/robô do Zé.PY"_s, readFile(mockBot("untidy.py")));
        sandbox.write(u"3º ano/notas.txt"_s, "not a bot");
        Plan plan = planOf(
            {sandbox.path(u"3º ano"_s), u"rock"_s, u"exec:python3 -X utf8 -u '%1'"_s.arg(path)});
        plan.rules.count = 2;
        const Played played = runToEnd(plan);
        QVERIFY(BotLookup::of(sandbox.path(u"3º ano"_s)).warning.endsWith(u": notas.txt"));
        QCOMPARE(played.names.front(), u"=Zé <b>1</b> (robô do Zé.PY)"_s);
        for (const Standing &row : played.standings.ranked())
            QCOMPARE(row.forfeits, 0);

        const auto againstRock =
            std::ranges::find(played.records, PerSeat<int>{0, 1},
                              [](const MatchRecord &record) { return record.pairing.entrants; });
        QString log = againstRock->sides[Seat::One].log;
        QVERIFY(log.contains(u"# in 3º ano"));
        const QRegularExpressionMatch heard =
            QRegularExpression(
                u"rps 1 match moves=rock,paper,scissors rounds=2 scoring=streak seed=(\\d+) "
                "move result paper rock move result paper rock quit"_s)
                .match(log.remove(u"# in 3º ano"_s).simplified());
        QVERIFY2(heard.hasMatch(), qPrintable(log));
        QVERIFY(heard.captured(1).toLongLong() < (1LL << 31));
    }

    void theExamplesPlayBothVariants()
    {
        for (const Variant variant : allVariants) {
            Plan plan = planOf(
                {dataPath(u"../../resources/bots/example.py"_s),
                 QCoreApplication::applicationDirPath() + u"/../share/jokenpo/bots"_s, u"rock"_s});
            plan.rules.variant = variant;
            const std::vector<Standing> rows = runToEnd(plan).standings.ranked();
            QCOMPARE(rows.back().entrant, 2);
            for (const Standing &row : rows)
                QCOMPARE(row.forfeits, 0);
        }
    }

    void aMissingInterpreterOrRightIsNamed()
    {
        SKIP_UNLESS_LINUX("Windows has no right to execute a file.");
        const Sandbox sandbox;
        const QByteArray path = qgetenv("PATH");
        const auto restore = qScopeGuard([&] { qputenv("PATH", path); });
        qputenv("PATH", QFile::encodeName(sandbox.path()));
        qunsetenv("JAVA_HOME");
        const Played played =
            runToEnd(planOf({sandbox.write(u"a.py"_s, ""), sandbox.write(u"b.jar"_s, ""),
                             sandbox.write(u"c"_s, "#!/bin/sh")}));
        QStringList kinds;
        for (const Standing &row : played.standings.ranked())
            kinds << row.firstFault.value_or(Fault{}).id();
        QCOMPARE(kinds, (QStringList{u"no-python"_s, u"no-java"_s, u"not-executable"_s}));
    }
};

REGISTER_TEST(ForfeitTest)
#include "forfeit_test.moc"
