#include "support/command_line.h"
#include "support/sandbox.h"
#include "support/test_registry.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class TableCommandsTest : public QObject
{
    Q_OBJECT

    Sandbox m_sandbox;
    const QString m_echo = dataPath(u"../../resources/bots/echo-hunter.jokenpo"_s);
    const QString m_spock = dataPath(u"../../resources/bots/sore-loser.jokenpo"_s);

    /// Runs a command in which %1 is the path.
    static Run runOn(const char *command, const QString &path)
    {
        return run(QString::fromLatin1(command).arg(u'"' + path + u'"'));
    }

private slots:
    void initTestCase()
    {
        usePlainEnvironment();
        m_sandbox.write(u"class/ana.jokenpo"_s, readFile(m_echo));
        m_sandbox.write(u"class/bia.JOKENPO"_s, readFile(m_echo));
        m_sandbox.write(u"class/caio.jokenpo"_s, readFile(m_echo).replace("9", "-9"));
        m_sandbox.write(u"class/duda.jokenpo"_s, readFile(m_spock));
        m_sandbox.write(u"class/edu.jokenpo"_s,
                        "{\"variant\": \"classic\", \"cue\": \"none\", \"first\": {\"paper\": 1},"
                        "\"rows\": {\"always\": {\"scissors\": 1}}}");
    }

    void aMatchFollowsTheTable()
    {
        const Run match =
            runOn("match %1 rock --rounds 3 --format csv", m_sandbox.path(u"class/edu.jokenpo"_s));
        QCOMPARE(match.status, 0);
        QCOMPARE(match.output, u"game,round,player,opponent\n1,1,paper,rock\n1,2,scissors,rock\n"
                               "1,3,scissors,rock\n"_s);
    }

    void aSeedRepeatsAMatchWhereverTheFileIs()
    {
        const char *command = "match %1 random --variant spock --seed 3 --format csv";
        const QString copy = m_sandbox.write(u"sore-loser.jokenpo"_s, readFile(m_spock));
        const QString game = runOn(command, m_spock).output;
        QCOMPARE(game.count(u'\n'), 301);
        QCOMPARE(runOn(command, copy).output, game);
    }

    void everyFileInAFolderIsAnEntrant()
    {
        const Run result =
            runOn("tournament %1 --seed 1 --format json", m_sandbox.path(u"class"_s));
        QCOMPARE(result.status, 0);
        const QJsonArray standings =
            QJsonDocument::fromJson(result.output.toUtf8())[u"standings"].toArray();
        QStringList entrants;
        for (const QJsonValue row : standings) {
            entrants << u"%1|%2|%3"_s.arg(row[u"bot"].toString(), row[u"name"].toString(),
                                          row[u"first_forfeit"][u"kind"].toString());
        }
        entrants.sort();
        QCOMPARE(entrants, (QStringList{u"ana.jokenpo|Echo hunter (ana.jokenpo)|"_s,
                                        u"bia.JOKENPO|Echo hunter (bia.JOKENPO)|"_s,
                                        u"caio.jokenpo|caio.jokenpo|wrong-table"_s,
                                        u"duda.jokenpo|Sore loser|other-variant"_s,
                                        u"edu.jokenpo|edu.jokenpo|"_s}));
        QVERIFY(result.errors.contains(u"caio.jokenpo, rows → rock → paper: a weight is"));
        QVERIFY(result.errors.contains(u"--variant spock"));

        const Run portuguese = runOn("tournament %1 --seed 1 --format json --language pt_BR",
                                     m_sandbox.path(u"class"_s));
        QCOMPARE(portuguese.output, result.output);
        QVERIFY(portuguese.errors.contains(u"rows → rock → paper: um peso é"));
    }

    void checkPrintsTheChances()
    {
        const Run check = runOn("check %1", m_echo);
        QCOMPARE(check.status, 0);
        QVERIFY(check.output.simplified().contains(u"They played Rock 10% 90% 0%"));
        QVERIFY(check.output.endsWith(u"The bot is ready to play.\n"));

        const QString blank =
            m_sandbox.write(u"blank.jokenpo"_s, R"({"variant": "classic", "cue": "own-move"})");
        QVERIFY(runOn("check %1", blank).output.contains(u"leaves out 3 rows"));
    }

    void checkTakesTheTablesVariantUnlessOneIsGiven()
    {
        QCOMPARE(runOn("check %1", m_spock).status, 0);
        const Run check = runOn("check %1 --variant spock", m_echo);
        QCOMPARE(check.status, 1);
        QVERIFY(check.output.contains(u"its table is for the three classic moves"));
    }

    void checkSaysWhatIsWrong()
    {
        const Run check = runOn("check %1", m_sandbox.path(u"class/caio.jokenpo"_s));
        QCOMPARE(check.status, 1);
        QVERIFY(check.output.contains(u"caio.jokenpo, rows → rock → paper: a weight is"));
        QVERIFY(check.output.endsWith(u"The bot would forfeit.\n"));
    }
};

REGISTER_TEST(TableCommandsTest)
#include "table_commands_test.moc"
