#include "support/java_classes.h"
#include "support/submissions.h"
#include "support/system.h"
#include "support/test_registry.h"

#include <QTest>

#include <filesystem>
#include <fstream>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class BotFolderTest : public QObject
{
    Q_OBJECT

private slots:
    void aFolderWithBotsInItIsNoClass()
    {
        const Sandbox sandbox;
        const BotLookup found = BotLookup::ofPath(writeFolder(sandbox, u"c"_s,
                                                              {{"a - v2.py", ""},
                                                               {"b - v1.py", ""},
                                                               {"helpers/x.py", pythonBot()},
                                                               {"old/y.py", pythonBot()},
                                                               {"z.zip", zipOf({})}}));
        QCOMPARE(summaryOf(found), u"a - v2.py | b - v1.py"_s);
        QCOMPARE(found.warning, u"Skipped, as they are not bots: helpers/, old/, z.zip"_s);
    }

    void aSourceFileIsABotUnlessSomethingStandsForIt()
    {
        const QByteArray inC = "int main() { puts(\"ready\"); }";
        const QByteArray inJava = "class X { void main() { say(\"ready\"); } }";
        const Sandbox sandbox;
        QCOMPARE(
            outcomeOfLookup(writeFolder(sandbox, u"c"_s,
                                        {{"Built.jar", ""},
                                         {"Built.java", inJava},
                                         {"Player.java", "class Player extends AbstractPlayer {}"},
                                         {"Started.java", inJava},
                                         {"alone.c", inC},
                                         {"alone.js", "require('./io')"},
                                         {"compiled", "\177ELF"},
                                         {"compiled.cpp", inC},
                                         {"exercise.c", "int main() {}"},
                                         {"io.js", "say('ready')"},
                                         {"script.js", "#!/usr/bin/env node"},
                                         {"started.js", "say('ready')"},
                                         {"x.sh", "#!/bin/sh\nexec node ./started.js"},
                                         {"y.sh", "#!/bin/sh\nexec java -cp . Started"}})),
            u"Built.jar | Player.java? | alone.c? | alone.js? | compiled | exercise.c? | io.js? | script.js | x.sh | y.sh"_s);
    }

    void aJarGivesEachOfItsPlayers()
    {
        SKIP_WITHOUT("javac");
        const Sandbox sandbox;
        const QString jar = writeJar(sandbox, u"c/x.jar"_s, javaClasses(u"league/"_s));
        const QString all =
            u"x.jar | x.jar#league.Counter | x.jar#league.Hesitant | x.jar#league.Listener"_s;
        QCOMPARE(outcomeOfLookup(jar), all);
        QCOMPARE(outcomeOfLookup(sandbox.path(u"c"_s)), all);
        QCOMPARE(summaryOf(BotLookup::of(jar + u"#league.Banker"_s)), u"x.jar#league.Banker"_s);
        QVERIFY(outcomeOfLookup(jar + u"#Banker"_s).contains(u"It has: league.Banker, "));
    }

    void aFolderWithNoBotAnywhereIsRefused()
    {
        const Sandbox sandbox;
        const QString folder = writeFolder(sandbox, u"c"_s, {{"a/x.pdf", ""}, {"b/y.pdf", ""}});
        QVERIFY(outcomeOfLookup(folder).contains(u"holds no bot"));
    }

    void aNameThatIsNotUtf8IsReported()
    {
        SKIP_UNLESS_LINUX("Every name on Windows is Unicode.");
        const Sandbox sandbox;
        const QString folder = writeFolder(sandbox, u"c"_s, {{"a.py", ""}});
        std::ofstream(folder.toStdString() + "/jos\xe9.py") << "pass";
        const BotLookup found = BotLookup::ofPath(folder);
        std::filesystem::remove_all(folder.toStdString()); // Qt cannot.
        QCOMPARE(summaryOf(found), u"a.py"_s);
        QVERIFY2(found.warning.endsWith(u"not UTF-8: josé.py"), qPrintable(found.warning));
    }

    void whatIsAcceptedDoesNotDependOnTheExecutableBit()
    {
        const Sandbox sandbox;
        for (const QString &name : {u"bot.sh"_s, u"a.PY"_s, u"a.cpp"_s, u"a.jokenpo"_s, u"a.jar"_s})
            QVERIFY(BotLookup::accepts(sandbox.write(name, "")));
        QVERIFY(BotLookup::accepts(sandbox.write(u"script"_s, "#!/bin/sh")));
        QVERIFY(BotLookup::accepts(sandbox.write(u"c.tar.gz"_s, "")));
        QVERIFY(BotLookup::accepts(sandbox.path(u"a.jar#br.Mine"_s)));
        QVERIFY(BotLookup::accepts(sandbox.path()));

        const QString games = sandbox.write(u"games.csv"_s, "rock,paper\n");
        QVERIFY(outcomeOfLookup(games).contains(u"is not a .py file"));
        QVERIFY(QFile::setPermissions(games, QFile::ReadOwner | QFile::ExeOwner));
        QVERIFY(!BotLookup::accepts(games));
        QVERIFY(!BotLookup::accepts(sandbox.write(u"games.xlsx"_s, zipOf({{"a", ""}}))));
    }
};

REGISTER_TEST(BotFolderTest)
#include "bot_folder_test.moc"
