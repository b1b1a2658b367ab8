#include "support/command_line.h"
#include "support/sandbox.h"
#include "support/test_registry.h"
#include "support/tournaments.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// One seed gives one result, also for bots that do nothing to help.
class RepeatableTest : public QObject
{
    Q_OBJECT

    Sandbox m_files;

    [[nodiscard]] QSet<QString> outputsOf(const QByteArray &bot, const QString &options) const
    {
        const QString path = m_files.write(u"bot.py"_s, bot);
        QSet<QString> outputs;
        for (int time = 0; time < 3; ++time)
            outputs << run(u"match %1 cycle --rounds 60 %2"_s.arg(path, options)).output;
        return outputs;
    }

    static QByteArray botThatAnswers(const QByteArray &condition, const QByteArray &times = "1")
    {
        return "import sys\nfor count, line in enumerate(sys.stdin):\n"
               "    if line.startswith('rps'): print('ready Eager')\n"
               "    elif "
               + condition + ": print('paper\\n' * (" + times + "), end='')\n";
    }

private slots:
    void initTestCase() { usePlainEnvironment(); }

    void pythonIsSeededBeforeTheFileIsLoaded_data()
    {
        QTest::addColumn<QByteArray>("bot");
        QTest::newRow("the order of a set")
            << "def agent(o, c):\n    return len(list({'a' * n + str(o.step) for n in (1, 2, 3)})[0]) % 3"_ba;
        QTest::newRow("an agent's plan")
            << "import random\nplan = [random.randrange(3) for _ in range(99)]\n"
               "def agent(o, c):\n    return plan[o.step]"_ba;
        QTest::newRow("a bot that ignores its seed")
            << mockPython("import random", "random.choice(['rock', 'paper', 'scissors'])");
    }

    void pythonIsSeededBeforeTheFileIsLoaded()
    {
        QFETCH(const QByteArray, bot);
        const QSet<QString> outputs = outputsOf(bot, u"--format csv --seed 1"_s);
        QCOMPARE(outputs.size(), 1);
        QCOMPARE(outputs.begin()->count(u'\n'), 61);
        QVERIFY(!outputs.intersects(outputsOf(bot, u"--format csv --seed 2"_s)));
    }

    void numPyIsSeededAsItIsImported()
    {
        m_files.write(u"numpy/__init__.py"_s, "from . import random");
        m_files.write(u"numpy/random.py"_s, "def seed(number):\n    print('# seeded', number)");
        const QString bot = m_files.write(u"uses.py"_s, mockPython("import numpy\nprint('# on')"));
        const QString output = run(u"check "_s + bot).output;
        if (!output.contains(u"# seeded")
            && QProcess::execute(u"python3"_s, {u"-cimport numpy"_s}) == 0)
            QSKIP("The installed NumPy takes the place of the mock.");
        QVERIFY2(output.contains(QRegularExpression(uR"(# seeded \d+\s+# on)"_s)),
                 qPrintable(output));
    }

    void aMoveTooManyIsTheSameForfeitEachTime_data()
    {
        QTest::addColumn<QByteArray>("bot");
        QTest::addColumn<QString>("reason");
        QTest::newRow("for the match line")
            << botThatAnswers("'move' in line") << u"“paper” to the line “match moves="_s;
        QTest::newRow("for each result")
            << botThatAnswers("line.split()[0] in ('move', 'result')") << u"the line “result"_s;
        QTest::newRow("for each move")
            << botThatAnswers("line == 'move\\n'", "2") << u"“move” twice"_s;
        QTest::newRow("once, late") << botThatAnswers("line == 'move\\n'", "1 + (count == 116)")
                                    << u"more moves than it was asked for"_s;
    }

    void aMoveTooManyIsTheSameForfeitEachTime()
    {
        QFETCH(const QByteArray, bot);
        QFETCH(const QString, reason);
        const QSet<QString> outputs = outputsOf(bot, u"--format json --seed 1"_s);
        QCOMPARE(outputs.size(), 1);
        const QJsonDocument report = QJsonDocument::fromJson(outputs.begin()->toUtf8());
        QCOMPARE(report[u"standings"][0][u"points"].toInt(), 60);
        const QJsonValue forfeit = report[u"standings"][1][u"first_forfeit"];
        QCOMPARE(forfeit[u"kind"].toString(), u"unasked"_s);
        QVERIFY2(forfeit[u"reason"].toString().contains(reason), qPrintable(*outputs.begin()));
        QCOMPARE(run(u"check --rounds 60 "_s + m_files.path(u"bot.py"_s)).status, 1);
    }

    void aMoveAfterQuitDoesNoHarm()
    {
        const QString bot =
            m_files.write(u"bot.py"_s, botThatAnswers("line.split()[0] in ('move', 'quit')"));
        QCOMPARE(run(u"check "_s + bot).status, 0);
    }
};

REGISTER_TEST(RepeatableTest)
#include "repeatable_test.moc"
