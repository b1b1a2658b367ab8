#include "support/java_classes.h"
#include "support/system.h"
#include "support/test_registry.h"
#include "support/tournaments.h"

#include <QScopeGuard>
#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// Builds jars as students would, and plays them through the bridge.
class JavaTest : public QObject
{
    Q_OBJECT

public:
    static constexpr const char *neededPrograms = "java javac";

private:
    Sandbox m_sandbox;

    QString pack(const QString &name, const QString &classes, int java = 17)
    {
        return writeJar(m_sandbox, name, builtForJava(java, javaClasses(classes)));
    }

    static Plan planFor(const QStringList &bots, int rounds)
    {
        Plan plan = planOf({});
        for (const QString &bot : bots)
            plan.entrants << (bot.contains(u".jar") ? PlayerRef::external(bot)
                                                    : planOf({bot}).entrants.first());
        plan.rules.count = rounds;
        plan.timeouts.move = std::chrono::seconds(10);
        return plan;
    }

    static MatchRecord::Side play(const QString &jar, int rounds,
                                  Variant variant = Variant::Classic)
    {
        Plan plan = planFor({jar, u"rock"_s}, rounds);
        plan.rules.variant = variant;
        return firstSide(plan);
    }

    /// For each match: both names, both scores and the number of void rounds.
    QStringList leagueResults(bool keepsPlayers)
    {
        const QString prefix = pack(u"league.jar"_s, u"league/"_s, 23) + u"#league."_s;
        Plan plan = planFor({prefix + u"Banker"_s, prefix + u"Counter"_s, prefix + u"Hesitant"_s,
                             prefix + u"Listener"_s},
                            janKenPonRounds);
        plan.keepsJavaPlayers = keepsPlayers;
        const Played played = runToEnd(plan);
        QStringList results;
        for (const MatchRecord &record : played.records) {
            results << u"%1 %2 %3 %4 %5"_s
                           .arg(played.names[record.pairing.entrants[Seat::One]],
                                played.names[record.pairing.entrants[Seat::Two]])
                           .arg(record.sides[Seat::One].score)
                           .arg(record.sides[Seat::Two].score)
                           .arg(record.voidRounds);
        }
        return results;
    }

private slots:
    void aPlayerRunsUnchanged()
    {
        const QString jar = pack(u"turma B/João.jar"_s, u"Student"_s, 21);
        QCOMPARE(runToEnd(planFor({jar, u"rock"_s}, 1)).names.first(), u"Turma de Programação"_s);

        const MatchRecord::Side side = play(jar, 4);
        QCOMPARE(side.score, 1 + 2 + 3 + 3);
        QVERIFY(side.log.contains(u"saw NONE0 with 0\nsaw ROCK1 with 1\nsaw ROCK1 with 3\n"));
    }

    // JanKenPonManager's melee() gave the expected results of the next two tests.

    void freshPlayersScoreAsInJanKenPonManager()
    {
        QStringList results = leagueResults(false);
        results.sort();
        QCOMPARE(results,
                 QStringList({u"Banker Counter -4 9 1"_s, u"Banker Hesitant -4 9 28"_s,
                              u"Banker Listener 0 0 0"_s, u"Counter Hesitant 426 -143 57"_s,
                              u"Counter Listener 397 -166 1"_s, u"Hesitant Listener 4 119 28"_s}));
    }

    void keptPlayersScoreAsInJanKenPonManager()
    {
        QCOMPARE(leagueResults(true),
                 QStringList({u"Banker Listener 0 0 0"_s, u"Counter Hesitant 426 -143 57"_s,
                              u"Counter Listener 397 -166 1"_s, u"Banker Hesitant -3 8 29"_s,
                              u"Hesitant Listener 0 123 28"_s, u"Banker Counter -1 1 1"_s}));
    }

    void anotherKindOfBotSeesAShorterMatch()
    {
        const QString hesitant = pack(u"league.jar"_s, u"league/"_s) + u"#league.Hesitant"_s;
        const MatchRecord record = runToEnd(planFor({hesitant, u"cycle"_s}, 20)).records.at(0);
        QCOMPARE(record.voidRounds, 2);
        QCOMPARE(record.moves.size(), 18U);
        for (std::size_t round = 3; round < record.moves.size(); ++round)
            QCOMPARE(record.moves[round][Seat::Two], record.moves[round - 3][Seat::Two]);
    }

    void anIsolatedPlayerRuns()
    {
        SKIP_WITHOUT_SANDBOX();
        Plan plan = planFor({pack(u"turma B/João.jar"_s, u"Student"_s, 21), u"rock"_s}, 4);
        plan.isolatesBots = true;
        const MatchRecord::Side side = firstSide(plan);
        QVERIFY2(!side.fault, qPrintable(whyItForfeited(side) + side.log));
        QCOMPARE(side.score, 1 + 2 + 3 + 3);
    }

    void aJarWithAMainClassIsAProtocolBot()
    {
        JavaFiles files = builtForJava(21, javaClasses(u"odd/Plain"_s));
        files.insert(u"name.txt"_s, "Plain");
        files.insert(u"META-INF/MANIFEST.MF"_s, "Main-Class: odd.Plain\n");
        const QString jar = writeJar(m_sandbox, u"plain.jar"_s, files);
        QCOMPARE(play(jar, 4).score, 1 + 2 + 3 + 3);
        QCOMPARE(whyItForfeited(play(jar, 4, Variant::Spock)), QString());
    }

    void failuresAreExplained()
    {
        const QString jar = pack(u"a.jar"_s, u"Student"_s);
        QVERIFY(whyItForfeited(play(jar, 10)).contains(u"IllegalStateException: too many rounds"));
        QVERIFY(whyItForfeited(play(jar, 1, Variant::Spock))
                    .contains(u"only rock, paper and scissors"));
        QVERIFY(whyItForfeited(play(m_sandbox.write(u"junk.jar"_s, "junk"), 1))
                    .contains(u"ZipException"));
    }

    void aNewerApiIsNamedWithItsJava()
    {
        JavaFiles files = builtForJava(60, javaClasses(u"odd/"_s));
        renameInClass(files[u"odd/LateCaller.class"_s], "isEmpty", "isNovel");
        const QString bot = writeJar(m_sandbox, u"new.jar"_s, files) + u"#odd.LateCaller"_s;
        const Fault fault = play(bot, 5).fault.value_or(Fault());
        QCOMPARE(fault.kind, Fault::Kind::OldJava);
        QCOMPARE(fault.round, 3);
        QVERIFY(fault.reason().contains(u"Java 60"));
        QVERIFY(fault.reason().contains(u"java.util.List.isNovel"));
    }

    void theUsersJavaOptionsDoNoHarm()
    {
        const QString jar = pack(u"a.jar"_s, u"Student"_s);
        for (const char *variable : {"JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"}) {
            qputenv(variable, "-XX:+UseG1GC -verbose:gc");
            const auto unset = qScopeGuard([variable] { qunsetenv(variable); });
            QCOMPARE(play(jar, 4).score, 1 + 2 + 3 + 3);
        }
    }
};

REGISTER_TEST(JavaTest)
#include "java_test.moc"
