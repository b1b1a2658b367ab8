#include "support/java_classes.h"
#include "support/submissions.h"
#include "support/system.h"
#include "support/test_registry.h"
#include "support/tournaments.h"
#include "tournament/checking/bot_check.h"

#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

constexpr const char *kaggleAgent = "def agent(observation, configuration):\n    return 0\n";

QByteArray shipped(const QString &name)
{
    return readFile(dataPath("../../resources/"_L1 + name));
}

CheckedBot checked(const PlayerRef &entrant)
{
    return checkBot(entrant,
                    {.rules = {.length = Length::Rounds, .count = 5}, .isolatesBots = canIsolate()},
                    {});
}

CheckedBot checkedWith(QList<ZipEntry> files)
{
    for (ZipEntry &file : files)
        file.path.prepend(moodleFolder("Ana", 1));
    const Sandbox sandbox;
    return checked(BotLookup::ofPath(sandbox.write(u"c.zip"_s, zipOf(files))).bots.front());
}

/// The file that was chosen, if any, and the fault, if any.
QString outcomeOf(const CheckedBot &result)
{
    return (result.bot.submission()->file + u' '
            + (result.status.fault ? result.status.fault->id() : QString()))
        .trimmed();
}

} // namespace

class BotChoiceTest : public QObject
{
    Q_OBJECT

private slots:
    void whatPlaysIsTheBot_data()
    {
        QTest::addColumn<QList<ZipEntry>>("files");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *tag, const QList<ZipEntry> &files, const char *expected) {
            QTest::newRow(tag) << files << QString::fromUtf8(expected);
        };
        const QByteArray bot = pythonBot();
        const QByteArray starter = shipped(u"kit/starters/bot.py"_s);
        const QByteArray helper =
            "def their_last(obs):\n    return obs.get('lastOpponentAction', 0)\n";
        const QByteArray fallback =
            "from tools import *\ndef play(obs, conf):\n    return their_last(obs)\n";
        const QByteArray letters = "def player(prev_play, seen=[]):\n    return 'R'\n";

        row("the only file, however broken", {{"a.py", "print("}, {"notes.txt", ""}},
            "a.py exited");
        row("beside scripts", {{"a.py", "plot()"}, {"z.py", bot}, {"run.sh", "#!/bin/sh"}}, "z.py");
        row("called a test", {{"test_bot.py", bot}, {"main.py", "print('Hello')"}}, "test_bot.py");
        row("handed in twice", {{"a.py", bot}, {"a.zip", zipOf({{"a.py", bot + "# copy"}})}},
            "a.py");
        row("two versions", {{"v1.py", bot}, {"v2.py", pythonBot("paper")}}, "several-bots");
        row("one fails late", {{"v1.py", bot}, {"v2.py", mockPython("m = ['rock']", "m.pop()")}},
            "several-bots");
        row("an agent and its sparring partner",
            {{"a.py", kaggleAgent}, {"spar.py", "import a\n"_ba + kaggleAgent}}, "several-bots");
        row("a script that imports the agent",
            {{"a.py", "from b import agent"}, {"b.py", kaggleAgent}}, "b.py");
        row("freeCodeCamp's project",
            {{"RPS.py", letters},
             {"RPS_game.py", "def kris(last):\n    return 'P'"},
             {"main.py", "from RPS import player\nprint(player(''))"}},
            "RPS.py");
        row("a helper that could play", {{"tools.py", helper}, {"z.py", bot}}, "z.py");
        row("the same beside a last callable", {{"tools.py", helper}, {"z.py", fallback}}, "z.py");
        row("the same beside a broken bot", {{"tools.py", helper}, {"z.py", fallback + "def ("}},
            "z.py exited");
        row("a last callable beside a broken script",
            {{"a.py", "import nothing"}, {"b.py", helper}}, "b.py");
        row("the most telling error",
            {{"a.py", ""}, {"b.py", "print('Hi')"}, {"c.py", mockPython("", "1 / 0")}},
            "c.py exited");
        row("own work in the example's name", {{"bot.py", starter}, {"example.py", bot}},
            "example.py");
        row("faulty beside a starter", {{"bot.py", starter}, {"mine.py", "print('pronto')"}},
            "mine.py nonsense");
        row("a starter beside a note", {{"bot.py", starter}, {"notes.py", "# later"}}, "bot.py");
        row("a table", {{"a.jokenpo", shipped(u"bots/echo-hunter.jokenpo"_s)}, {"plot.py", ""}},
            "a.jokenpo");

        QList<ZipEntry> withLibrary{{"z.py", bot}};
        for (int number = 0; number < 100; ++number)
            withLibrary << ZipEntry{"vendor/m" + QByteArray::number(number) + ".py", ""};
        row("with a whole library", withLibrary, "z.py");
    }

    void whatPlaysIsTheBot()
    {
        QFETCH(const QList<ZipEntry>, files);
        QTEST(outcomeOf(checkedWith(files)), "expected");
    }

    void aSourceIsPreferredToWhatWasBuiltFromIt()
    {
        SKIP_WITHOUT("java javac");
        const Sandbox sandbox;
        const QByteArray jar = readFile(writeJar(sandbox, u"a"_s, javaClasses(u"Student"_s)));
        const ZipEntry hello{
            "src/Main.java",
            "class Main { public static void main(String[] a) { System.out.println(1); } }"};
        const ZipEntry source{"src/Student.java", readFile(dataPath(u"java/Student.java"_s))};
        QCOMPARE(outcomeOf(checkedWith({{"target/x.jar", jar}, hello, source})),
                 u"src/Student.java"_s);
        QCOMPARE(outcomeOf(checkedWith({{"a.jar", jar}, {"original-a.jar", jar + ' '}})),
                 u"a.jar"_s);
    }

    void eachPlayerInAJarIsACandidate()
    {
        SKIP_WITHOUT("java javac");
        const Sandbox sandbox;
        const CheckedBot result = checkedWith(
            {{"x.jar", readFile(writeJar(sandbox, u"a"_s, javaClasses(u"league/"_s)))}});
        QCOMPARE(outcomeOf(result), u"several-bots"_s);
        QCOMPARE(result.bot.submission()->candidates.filter(u"x.jar#league."_s).size(), 4);
        QCOMPARE(checked(result.bot.withFile(u"x.jar#league.Counter"_s, true)).status.name,
                 u"Counter"_s);
    }

    void rivalsComeFirstAndAPickStands()
    {
        const CheckedBot result = checkedWith(
            {{"a.py", ""}, {"v1.py", pythonBot()}, {"v2.py", pythonBot("paper")}, {"x.pdf", ""}});
        QCOMPARE(must(result.status.fault).quote, u"v1.py, v2.py"_s);
        QCOMPARE(result.bot.submission()->candidates,
                 (QStringList{u"v1.py"_s, u"v2.py"_s, u"a.py"_s}));
        QVERIFY(!result.bot.needsTrial());
        QCOMPARE(outcomeOf(checked(result.bot.withFile(u"a.py"_s, true))), u"a.py exited"_s);
    }

    void withNoBotItSaysWhatWasHandedIn()
    {
        QCOMPARE(checkedWith({{"a.docx", ""}, {"b/c.pdf", ""}}).status.fault,
                 (Fault{.kind = Fault::Kind::NoBot, .quote = u"a.docx, b/c.pdf"_s}));
        QCOMPARE(must(checkedWith({{".DS_Store", ""}}).status.fault).quote, QString());
    }

    void aBotBesideABadArchiveCanBePicked()
    {
        const CheckedBot result = checkedWith({{"a.py", pythonBot()}, {"b.zip", "PK"}});
        QCOMPARE(outcomeOf(result), u"bad-archive"_s);
        QCOMPARE(result.bot.submission()->candidates, QStringList{u"a.py"_s});
    }

    void theDigestFollowsNamesAndContents()
    {
        const auto digestOf = [](const QList<ZipEntry> &files) {
            return checkedWith(files).bot.submission()->digest;
        };
        const QByteArray digest = digestOf({{"a.txt", "1"}, {"b", "2"}});
        QCOMPARE(digestOf({{"x.zip", zipOf({{"b", "2"}, {"a.txt", "1"}})}}), digest);
        QVERIFY(digestOf({{"a.txt", "1"}, {"b", "3"}}) != digest);
        QVERIFY(digestOf({{"a.txt", "1"}, {"c", "2"}}) != digest);
    }

    void inAFolderOfBotsAnImportedFileEntersOnlyIfItIsABot()
    {
        const Sandbox sandbox;
        const QString folder =
            writeFolder(sandbox, u"c"_s,
                        {{"ana.py", "import bia, broken, tools, values\n" + pythonBot()},
                         {"bia.py", kaggleAgent},
                         {"broken.py", "def ("},
                         {"tools.py", "def pick(history):\n    return 1"},
                         {"values.py", "BEST = 1"}});
        QStringList entered;
        for (const PlayerRef &bot : BotLookup::ofPath(folder).bots) {
            if (checked(bot).isBot)
                entered << bot.dataName();
        }
        QCOMPARE(entered, (QStringList{u"ana.py"_s, u"bia.py"_s, u"broken.py"_s}));
    }
};

REGISTER_TEST(BotChoiceTest)
#include "bot_choice_test.moc"
