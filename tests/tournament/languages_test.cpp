#include "external/launcher.h"
#include "support/processes.h"
#include "support/sandbox.h"
#include "support/test_registry.h"
#include "support/tournaments.h"

#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;
using namespace std::chrono_literals;

namespace {

using SourceFiles = QList<std::pair<QString, QByteArray>>;

QByteArray botInC(const QByteArray &declarations)
{
    return "#include <stdio.h>\n" + declarations + "\n"
           + "int main(void) {\n"
             "    char line[200];\n"
             "    while (fgets(line, sizeof line, stdin)) {\n"
             "        if (line[0] == 'r' && line[1] == 'p') puts(\"ready C\");\n"
             "        if (line[0] == 'm' && line[1] == 'o') puts(best());\n"
             "        fflush(stdout);\n"
             "    }\n"
             "}\n";
}

} // namespace

/// Each bot here plays paper against rock.
class LanguagesTest : public QObject
{
    Q_OBJECT

    /// The first file is the bot.
    static Plan planFor(const Sandbox &folder, const SourceFiles &files)
    {
        for (const auto &[name, content] : files)
            folder.write(u"João/"_s + name, content);
        Plan plan = planOf({u"rock"_s});
        plan.entrants.prepend(entryOf(u"João"_s, folder.path(u"João"_s), files.front().first));
        plan.rules = {.length = Length::Rounds, .count = 5};
        plan.timeouts.move = 20s;
        plan.isolatesBots = canIsolate();
        return plan;
    }

private slots:
    void initTestCase() { markChildProcesses(); }

    void init()
    {
        const QString name = QString::fromUtf8(QTest::currentDataTag());
        const bool needsGcc =
            name.startsWith(u'C')
            || qstrcmp(QTest::currentTestFunction(), "compilingHasATimeLimit") == 0;
        if (needsGcc)
            SKIP_WITHOUT("gcc");
        if (name == "JavaScript"_L1)
            SKIP_WITHOUT("node");
        else if (name.contains("Java"_L1) || name.contains("JanKenPon"_L1)
                 || name.contains("Maven"_L1))
            SKIP_WITHOUT("java javac");
    }

    void aBotPlaysWithItsHelpers_data()
    {
        QTest::addColumn<SourceFiles>("files");
        QTest::addColumn<bool>("worksAsASingleFile");
        QTest::newRow("Python") << SourceFiles{
            {u"-robô.py"_s,
             mockPython("from lib.moves import *\nassert __name__ == '__main__'", "BEST")},
            {u"lib/moves.py"_s,
             "BEST = 'paper'"}} << true;
        QTest::newRow("a helper named as a module of Python's")
            << SourceFiles{{u"bot.py"_s, mockPython("import statistics", "statistics.BEST")},
                           {u"statistics.py"_s, "BEST = 'paper'"}}
            << false;
        QTest::newRow("a bot named as one")
            << SourceFiles{{u"random.py"_s,
                            mockPython("import random", "random.choice(['paper'])")}}
            << true;
        QTest::newRow("Kaggle") << SourceFiles{
            {u"submission.py"_s,
             "print('loading')\n"
             "def counter(sign, signs):\n    return (sign + 1) % signs\n"
             "def my_bot(obs, conf):\n    print(obs)\n    assert obs['reward'] == "
             "obs.step and conf.episodeSteps == 6\n"
             "    return counter(obs.lastOpponentAction, conf.signs) if obs.step > "
             "0 else 1\n"}} << true;
        QTest::newRow("a Kaggle agent before its helper and its rival")
            << SourceFiles{{u"bot.py"_s, "def agent(obs, conf):\n    return guess_agent(obs)\ndef "
                                         "guess_agent(obs):\n    return 1\n"
                                         "def rock_agent(obs, conf):\n    return 0\n"}}
            << true;
        QTest::newRow("a package")
            << SourceFiles{{u"bot/main.py"_s, mockPython("from bot.moves import BEST", "BEST")},
                           {u"bot/moves.py"_s, "BEST = 'paper'"}}
            << false;
        QTest::newRow("Maven's resources")
            << SourceFiles{{u"p/src/main/java/a/P.java"_s,
                            "package a; import io.github.guisso.jankenpon.*;\n"
                            "public class P extends AbstractPlayer { public String "
                            "getDeveloperName() { return null; }\n"
                            "public Move makeMyMove(Move m) { "
                            "P.class.getResource(\"m.txt\").getPath(); return Move.PAPER; } }"},
                           {u"p/src/main/resources/a/m.txt"_s, ""}}
            << false;
        QTest::newRow("JavaScript")
            << SourceFiles{{u"bot.js"_s,
                            "require('readline').createInterface({input: "
                            "process.stdin}).on('line', line => {\n"
                            "    if (line.startsWith('rps')) console.log('ready JS');\n"
                            "    if (line === 'move') console.log(require('./best'));\n"
                            "});\n"},
                           {u"best.js"_s, "module.exports = 'paper';"}}
            << true;
        const QByteArray best = "const char *best(void) { return \"paper\"; }";
        QTest::newRow("C") << SourceFiles{{u"-bot.c"_s, botInC("#include \"best.h\"")},
                                          {u"best.h"_s, "const char *best(void);"},
                                          {u"best.c"_s, best},
                                          {u"unfinished.c"_s, "int oops("}}
                           << true;
        QTest::newRow("C++ with no header")
            << SourceFiles{{u"src/main.cpp"_s, botInC("const char *best();")},
                           {u"src/strategy.cpp"_s, best}}
            << false;
        QTest::newRow("a JanKenPon player, renamed and saved on Windows") << SourceFiles{
            {u"João - Player(1).java"_s,
             "package br.edu; // Programa\xe7\xe3o\r\n"
             "import io.github.guisso.jankenpon.*;\n"
             "public class Player extends AbstractPlayer {\n"
             "    public String getDeveloperName() { return \"class Not { void main(\"; }\n"
             "    public Move makeMyMove(Move previous) { return Best.MOVE; }\n"
             "}\n"},
            {u"Best.java"_s, "\xef\xbb\xbfpackage br.edu; import io.github.guisso.jankenpon.Move;\n"
                             "class Best { static final Move MOVE = Move.PAPER; }"},
            {u"Unfinished.java"_s, "class Unfinished {"}} << true;
        QTest::newRow("a Java program") << SourceFiles{
            {u"bot.java"_s,
             "class Other { }\n"
             "class Bot {\n"
             "    public static void main(String[] arguments) {\n"
             "        for (var input = new java.util.Scanner(System.in); input.hasNextLine();) {\n"
             "            String line = input.nextLine();\n"
             "            if (line.startsWith(\"rps\")) System.out.println(\"ready Java\");\n"
             "            if (line.equals(\"move\")) System.out.println(\"paper\");\n"
             "        }\n"
             "    }\n"
             "}\n"}} << true;
    }

    void aBotPlaysWithItsHelpers()
    {
        QFETCH(const SourceFiles, files);
        QFETCH(const bool, worksAsASingleFile);
        const Sandbox folder;
        Plan plan = planFor(folder, files);
        const auto requireAllWins = [&] {
            const MatchRecord::Side side = firstSide(plan);
            QVERIFY2(!side.fault, qPrintable(whyItForfeited(side) + side.log));
            QCOMPARE(side.score, 5);
        };
        requireAllWins();
        if (worksAsASingleFile)
            plan.entrants.front() =
                PlayerRef::fromFile(folder.path(u"João/"_s + files.front().first));
        plan.isolatesBots = false;
        requireAllWins();
    }

    void theRealErrorIsQuoted_data()
    {
        QTest::addColumn<SourceFiles>("files");
        QTest::addColumn<QString>("says");
        QTest::newRow("Python after a debug line")
            << SourceFiles{{u"bot.py"_s, mockPython("print('# debug'); {}['key']")}}
            << u"KeyError: 'key'"_s;
        QTest::newRow("a missing library")
            << SourceFiles{{u"bot.py"_s, "import no_such_library"}} << u"not installed"_s;
        QTest::newRow("nothing") << SourceFiles{{u"bot.py"_s, ""}} << u"ended without answering"_s;
        QTest::newRow("Python's syntax")
            << SourceFiles{{u"bot.py"_s, "if True print(1)"}} << u"SyntaxError"_s;
        QTest::newRow("JavaScript")
            << SourceFiles{{u"bot.js"_s, "console.log('# debug'); null.move;"}} << u"TypeError"_s;
        QTest::newRow("Kaggle") << SourceFiles{{u"bot.py"_s, "def agent(o, c):\n    return 'rock'"}}
                                << u"it returned 'rock'. A Kaggle agent"_s;
        QTest::newRow("C") << SourceFiles{{u"bot.c"_s, "int main(void) {\n return missing;\n}"}}
                           << u"does not compile: ./bot.c:2"_s;
        QTest::newRow("Java") << SourceFiles{{u"Bot.java"_s, "class Bot {\n int x = \"\";\n}"}}
                              << u"Bot.java:2: error: incompatible types"_s;
    }

    void theRealErrorIsQuoted()
    {
        QFETCH(const SourceFiles, files);
        QFETCH(const QString, says);
        const Sandbox folder;
        const MatchRecord::Side side = firstSide(planFor(folder, files));
        QVERIFY2(whyItForfeited(side).contains(says), qPrintable(whyItForfeited(side) + side.log));
    }

    void aClassmatesFileDoesNotHidePythonsOwnModules()
    {
        const Sandbox folder;
        const QString bot = folder.write(
            u"ana.py"_s, mockPython("import random, dataclasses", "random.choice(['paper'])"));
        const QString agent = folder.write(u"bia.py"_s, "def agent(obs, conf):\n    return 1");
        for (const QString &name : {u"random.py"_s, u"copy.py"_s, u"operator.py"_s})
            folder.write(name, "raise SystemExit(7)");
        QCOMPARE(whyItForfeited(firstSide(planOf({bot, u"rock"_s}))), QString());
        QCOMPARE(whyItForfeited(firstSide(planOf({agent, u"rock"_s}))), QString());
    }

    void aKaggleAgentGetsTheMatchsSeed()
    {
        const Sandbox folder;
        Plan plan = planFor(
            folder,
            {{u"bot.py"_s,
              "import random\ndef agent(obs, conf):\n    return random.randrange(conf.signs)"}});
        plan.rules = {Variant::Spock, Length::Rounds, 50};
        plan.games = 2;
        const Played played = runToEnd(plan);
        QVERIFY(played.records.at(0).moves != played.records.at(1).moves);
        QVERIFY(played.records.at(0).moves == runToEnd(plan).records.at(0).moves);
    }

    void aSourceIsCompiledOnce()
    {
        SKIP_UNLESS_LINUX("Its mock compiler is a shell script.");
        const Sandbox folder;
        const QString counter =
            folder.write(u"bin/gcc"_s, "#!/bin/sh\necho >>\"$0.runs\"\nexec /usr/bin/gcc \"$@\"\n");
        QFile::setPermissions(counter, QFile::ReadOwner | QFile::ExeOwner);
        const QByteArray path = qgetenv("PATH");
        const auto restore = qScopeGuard([&] { qputenv("PATH", path); });
        qputenv("PATH", QFile::encodeName(folder.path(u"bin"_s)) + ':' + path);

        Plan plan = planFor(folder, {{u"bot.c"_s, botInC("#define best() \"rock\"")}});
        plan.isolatesBots = false;
        plan.games = 3;
        QCOMPARE(firstSide(plan).score, 0);
        QCOMPARE(firstSide(plan).score, 0);
        QCOMPARE(readFile(counter + u".runs"_s).size(), 1);
        folder.write(u"João/bot.c"_s, botInC("#define best() \"paper\""));
        QCOMPARE(firstSide(plan).score, 5);
    }

    void compilingHasATimeLimit()
    {
        const Sandbox folder;
        const QString slow = folder.write(
            u"bot.cpp"_s,
            "#include <filesystem>\n#include <regex>\nint main() { std::regex(\"a\"); }");
        const auto result = prepareLaunch({slow}, {.compileTimeLimit = 0s});
        QCOMPARE(std::get<LaunchFailure>(result).fault.id(), u"compile-timeout"_s);
        QCOMPARE(markedProcessCount(), 0);
    }

    void aMissingToolIsNamedWithItsPackage()
    {
        const Sandbox folder;
        const QByteArray path = qgetenv("PATH");
        const auto restore = qScopeGuard([&] { qputenv("PATH", path); });
        qputenv("PATH", QFile::encodeName(folder.path()));
        qunsetenv("JAVA_HOME");
        const QMap<QString, QString> packages{{u"a.c"_s, u"gcc"_s},
                                              {u"a.cpp"_s, u"g++"_s},
                                              {u"a.js"_s, u"nodejs"_s},
                                              {u"A.java"_s, u"default-jdk-headless"_s}};
        for (const auto &[file, package] : packages.asKeyValueRange()) {
            const QString reason =
                whyItForfeited(firstSide(planOf({folder.write(file, "// new"), u"rock"_s})));
            QVERIFY2(reason.endsWith(u"package %1."_s.arg(package)), qPrintable(reason));
        }
    }
};

REGISTER_TEST(LanguagesTest)
#include "languages_test.moc"
