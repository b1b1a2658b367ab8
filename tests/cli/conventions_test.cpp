#include "support/command_line.h"
#include "support/sandbox.h"
#include "support/student_bots.h"
#include "support/system.h"
#include "support/test_registry.h"

#include <QTest>

using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// Bots in other conventions, and the slips that are forgiven.
class ConventionsTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { usePlainEnvironment(); }

    void checkSaysHowItPlaysOrNamesTheSlip_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; const StudentBot &bot : studentBots())
            QTest::newRow(bot.tag) << index++;
    }

    void checkSaysHowItPlaysOrNamesTheSlip()
    {
        QFETCH(const int, index);
        const StudentBot bot = studentBots().at(index);
        if (QByteArrayView(bot.file).endsWith(".c"))
            SKIP_WITHOUT("gcc");
        const Sandbox sandbox;
        const QString path = sandbox.write(QString::fromUtf8(bot.file), bot.code);
        const Run result = run(u"check --rounds 5 "_s + path);
        QVERIFY2(result.output.contains(QString::fromUtf8(bot.says)), qPrintable(result.output));
        QCOMPARE(result.status, bot.plays ? 0 : 1);
        if (bot.plays)
            QVERIFY(run(u"match %1 rock --rounds 3 --format csv"_s.arg(path))
                        .output.endsWith(u"1,2,paper,rock\n1,3,paper,rock\n"));
    }

    void onlyAKaggleAgentHasOverageAndKnowsWhatIsLeft()
    {
        const Sandbox sandbox;
        const QString slow = sandbox.write(
            u"slow.py"_s,
            "import time\ndef agent(obs, conf):\n    time.sleep(1.2 * (obs.step == 1))\n"
            "    assert (obs.remainingOverageTime < 60) == (obs.step > 1)\n    return 1\n");
        QCOMPARE(run(u"check --rounds 3 --move-timeout 100 "_s + slow).status, 0);
        const QString letters =
            sandbox.write(u"letters.py"_s, "import time\ndef player(last):\n    time.sleep(600)\n");
        QVERIFY(run(u"check --move-timeout 100 "_s + letters)
                    .output.contains(u"no answer within 100 ms"));
    }

    void lettersAreForThreeMoves()
    {
        const Sandbox sandbox;
        const QString bot = sandbox.write(u"bot.py"_s, "def player(last): return 'R'");
        QVERIFY(run(u"check --variant spock "_s + bot)
                    .output.contains(u"knows only rock, paper and scissors"));
    }

    void filesFromWindowsGetTheirCause()
    {
        SKIP_WITHOUT("java javac gcc");
        const QString output =
            run(u"check --rounds 2 "_s + dataPath(u"classes/windows-files.zip"_s)).output;
        for (const QString &cause :
             {u"includes “Table.h”, but the file is called “table.h”"_s,
              u"“work.zip” is compressed by a method"_s, u"Bot.java is saved as UTF-16"_s,
              u"Bot.java has accents in its code"_s, u"✓ Teo Luz (bot.ipynb)"_s})
            QVERIFY2(output.contains(cause), qPrintable(cause + u'\n' + output));
        QVERIFY(
            run(u"check "_s + dataPath(u"classes/deflate64.zip"_s)).errors.contains(u"Deflate64"));
    }
};

REGISTER_TEST(ConventionsTest)
#include "conventions_test.moc"
