#include "support/java_classes.h"
#include "support/submissions.h"
#include "support/test_registry.h"

#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

Submission submissionWith(QList<ZipEntry> files)
{
    for (ZipEntry &file : files)
        file.path.prepend(moodleFolder("Ana", 1));
    const Sandbox sandbox;
    return *BotLookup::ofPath(sandbox.write(u"c.zip"_s, zipOf(files))).bots.front().submission();
}

} // namespace

class BotChoiceTest : public QObject
{
    Q_OBJECT

private slots:
    void theBotIsChosen_data()
    {
        QTest::addColumn<QList<ZipEntry>>("files");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char *tag, const QList<ZipEntry> &files, const char *expected) {
            QTest::newRow(tag) << files << QString::fromUtf8(expected);
        };
        const QByteArray bot = pythonBot();
        const QByteArray guarded = bot + "if __name__ == '__main__': pass\n";
        const QByteArray inC = "int main() { puts(\"ready\"); }";
        const QByteArray player = "public class Mine extends AbstractPlayer {}";
        const QByteArray jar = zipOf({{"META-INF/MANIFEST.MF", "Main-Class: Mine\n"}});

        row("the only file, however broken", {{"a.py", "print("}, {"notes.txt", ""}}, "a.py");
        row("beside a script", {{"a.py", "plot()"}, {"z.py", bot}, {"run.sh", "#!/bin/sh"}},
            "z.py");
        row("with the protocol in a helper", {{"a.py", bot}, {"z.py", "import a"}}, "z.py");
        QList<ZipEntry> withLibrary{{"io.py", bot}, {"z.py", "import io"}};
        for (int number = 0; number < 100; ++number)
            withLibrary << ZipEntry{"vendor/m" + QByteArray::number(number) + ".py", "import m0"};
        row("with a whole library", withLibrary, "z.py");
        row("a main that starts it", {{"a.py", guarded}, {"main.py", "import a"}}, "main.py");
        row("beside its tests",
            {{"a.py", guarded},
             {"test_a.py", "import a"},
             {"tests/play.py", "import subprocess\nassert line == 'ready'"}},
            "a.py");
        row("called a test", {{"teste.py", "import util\n" + bot}, {"util.py", ""}}, "teste.py");
        row("handed in twice", {{"a.py", bot}, {"a.zip", zipOf({{"a.py", bot}})}}, "a.py");
        row("a Kaggle agent",
            {{"agent.py", "def agent(observation, configuration):\n    return 0"},
             {"evaluate.py", "import agent"}},
            "agent.py");
        row("faulty, beside the example", {{"example.py", bot}, {"mine.py", "print('pronto')"}},
            "mine.py");
        row("JavaScript",
            {{"index.js", "require('./io')"},
             {"io.js", "console.log(`ready`)"},
             {"node_modules/x/index.js", "'ready'"}},
            "index.js");
        row("C of several files, and its program",
            {{"main.c", "#include \"io.h\"\nint main(void) {}"},
             {"io.h", ""},
             {"io.c", "void greet() { puts(\"ready\"); }"},
             {"build/bot", "\177ELF"},
             {"bot.exe", "MZ"}},
            "main.c");
        row("C++ and an exercise", {{"a.cpp", "int main() {}"}, {"b.cpp", inC}}, "b.cpp");
        row("a program alone", {{"bot", "\177ELF"}}, "bot");
        row("a table", {{"a.jokenpo", "{}"}, {"plot.py", ""}}, "a.jokenpo");
        row("Maven",
            {{"p/pom.xml", ""},
             {"p/mvnw", "#!/bin/sh"},
             {"p/src/main/java/br/Mine.java", player},
             {"p/src/main/java/br/Main.java", "class Main { static void main(String[] a) {} }"},
             {"p/src/test/java/br/MineTest.java", "import org.junit.Test;"},
             {"p/target/p-1.0.jar", jar}},
            "p/src/main/java/br/Mine.java");
        row("NetBeans' jars", {{"dist/p.jar", jar}, {"dist/lib/api.jar", jar + ' '}}, "dist/p.jar");
        row("a player with a base class",
            {{"Base.java", "public abstract class Base extends io.x.AbstractPlayer {}"},
             {"Mine.java", "public class Mine extends Base {}"}},
            "Mine.java");
    }

    void theBotIsChosen()
    {
        QFETCH(const QList<ZipEntry>, files);
        QFETCH(const QString, expected);
        const Submission submission = submissionWith(files);
        QCOMPARE(submission.problem.value_or(Fault{}).quote, QString());
        QCOMPARE(submission.file, expected);
        QCOMPARE(submission.candidates.front(), expected);
    }

    void rivalsAreListedAndAnyCandidateCanBePicked()
    {
        const Submission submission = submissionWith(
            {{"a.py", ""}, {"v1.py", pythonBot()}, {"v2.py", pythonBot("paper")}, {"x.pdf", ""}});
        QCOMPARE(must(submission.problem).kind, Fault::Kind::SeveralBots);
        QCOMPARE(must(submission.problem).quote, u"v1.py, v2.py"_s);
        QCOMPARE(submission.candidates, (QStringList{u"v1.py"_s, u"v2.py"_s, u"a.py"_s}));
        const PlayerRef picked = PlayerRef::fromSubmission(submission).withFile(u"v2.py"_s);
        QCOMPARE(readFile(picked.program()->file()), pythonBot("paper"));
    }

    void anAgentThatSparsWithAnotherIsNotTakenForTheBot()
    {
        const QByteArray agent = "def agent(observation, configuration):\n    return 0\n";
        const Submission submission =
            submissionWith({{"a.py", agent}, {"spar.py", "import a\n" + agent}});
        QCOMPARE(must(submission.problem).quote, u"a.py, spar.py"_s);
    }

    void eachPlayerInAJarIsACandidate()
    {
        SKIP_WITHOUT("javac");
        const Sandbox sandbox;
        const QByteArray league = readFile(writeJar(sandbox, u"a"_s, javaClasses(u"league/"_s)));
        const Submission several = submissionWith({{"x.jar", league}});
        QCOMPARE(must(several.problem).kind, Fault::Kind::SeveralBots);
        QCOMPARE(several.candidates.size(), 4);
        QCOMPARE(several.candidates.front(), u"x.jar#league.Banker"_s);

        const QByteArray one = readFile(writeJar(sandbox, u"b"_s, javaClasses(u"Student"_s)));
        QCOMPARE(
            submissionWith({{"x.jar", one}, {"original-x.jar", one}, {"lib/y.jar", league}}).file,
            u"x.jar"_s);
        QCOMPARE(submissionWith({{"target/x.jar", one},
                                 {"src/Student.java", readFile(dataPath(u"java/Student.java"_s))}})
                     .file,
                 u"src/Student.java"_s);
    }

    void withNoBotItSaysWhatWasHandedIn()
    {
        const Fault some = must(submissionWith({{"a.ipynb", ""}, {"b/c.pdf", ""}}).problem);
        QCOMPARE(some, (Fault{.kind = Fault::Kind::NoBot, .quote = u"a.ipynb, b/c.pdf"_s}));
        QCOMPARE(must(submissionWith({{".DS_Store", ""}}).problem).quote, QString());
    }

    void aBotBesideABadArchiveCanBePicked()
    {
        const Submission submission = submissionWith({{"a.py", pythonBot()}, {"b.zip", "PK"}});
        QCOMPARE(must(submission.problem).kind, Fault::Kind::BadArchive);
        QCOMPARE(submission.candidates, QStringList{u"a.py"_s});
    }

    void theDigestFollowsNamesAndContents()
    {
        const QByteArray digest = submissionWith({{"a.py", "1"}, {"b", "2"}}).digest;
        QCOMPARE(submissionWith({{"x.zip", zipOf({{"b", "2"}, {"a.py", "1"}})}}).digest, digest);
        QVERIFY(submissionWith({{"a.py", "1"}, {"b", "3"}}).digest != digest);
        QVERIFY(submissionWith({{"a.py", "1"}, {"c", "2"}}).digest != digest);
    }
};

REGISTER_TEST(BotChoiceTest)
#include "bot_choice_test.moc"
