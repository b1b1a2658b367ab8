#include "bots/registry.h"
#include "support/command_line.h"
#include "support/processes.h"
#include "support/student_bots.h"
#include "support/submissions.h"
#include "support/system.h"
#include "support/test_registry.h"

#include <QRegularExpression>
#include <QTest>

using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// The students' kit, and that its tester agrees with Jokenpo.
class KitTest : public QObject
{
    Q_OBJECT

    Sandbox m_files;

    [[nodiscard]] Run test(const QString &bot, const QString &kit = u"kit"_s) const
    {
        QProcess python;
        python.start(u"python3"_s, {m_files.path(kit + "/test_bot.py"_L1), bot});
        python.waitForFinished(-1);
        return {python.exitCode(), QString::fromUtf8(python.readAllStandardOutput()),
                QString::fromUtf8(python.readAllStandardError())};
    }

    static QStringList roundsIn(const QString &text)
    {
        static const QRegularExpression rounds(uR"([Rr]ounds won: (\d+)\W+[Ll]ost: (\d+))"_s);
        QStringList found;
        for (const QRegularExpressionMatch &match : rounds.globalMatch(text))
            found << match.captured(1) + u'-' + match.captured(2);
        return found;
    }

private slots:
    void initTestCase()
    {
        usePlainEnvironment();
        QCOMPARE(run(u"kit --rubric runs=1 "_s + m_files.path(u"kit"_s)).status, 0);
    }

    void theTesterGivesTheVerdictOfCheck_data()
    {
        QTest::addColumn<QString>("path");
        for (const StudentBot &bot : studentBots())
            QTest::newRow(bot.tag)
                << m_files.write(QString::fromUtf8(QByteArray(bot.tag) + '/' + bot.file), bot.code);
        for (const char *mock :
             {"chatters.py", "closes_input.py", "crashes.py", "exits.py", "floods_comments.py",
              "floods_errors.py", "floods_output.py", "hangs.py", "never_reads.py", "nonsense.py",
              "untidy.py", "wrong_greeting.py"})
            QTest::newRow(mock) << mockBot(mock);
        QTest::newRow("a child that stays") << m_files.write(
            u"child.py"_s, mockPython("import subprocess\nsubprocess.Popen([sys.executable, '-c', "
                                      "'import time; time.sleep(600)'])"));
    }

    void theTesterGivesTheVerdictOfCheck()
    {
        QFETCH(const QString, path);
        const Run tester = test(path);
        const Run check = run(u"check \"%1\""_s.arg(path));
        QCOMPARE(tester.errors, QString());
        QVERIFY2(tester.status == check.status, qPrintable(tester.output + check.output));
        for (const QString &line : check.output.split(u'\n').filter(
                 QRegularExpression(u"^(! (Forgiven|It plays)|The bot )"_s)))
            QVERIFY2(tester.output.contains(line), qPrintable(line + u'\n' + tester.output));
    }

    void theTesterPlaysTheVeryMatchesOfTheGrade_data()
    {
        QTest::addColumn<QString>("variant");
        QTest::newRow("classic") << u"classic"_s;
        QTest::newRow("spock") << u"spock"_s;
    }

    void theTesterPlaysTheVeryMatchesOfTheGrade()
    {
        QFETCH(const QString, variant);
        QString options = u" --variant %1 --rubric runs=2"_s.arg(variant);
        for (const jokenpo::BotInfo &bot : jokenpo::builtInBots())
            options += u",%1=0.5"_s.arg(QString::fromUtf8(bot.id));
        QCOMPARE(run(u"kit "_s + m_files.path(variant) + options).status, 0);
        const QString bot = dataPath(u"../../resources/bots/example.py"_s);
        QCOMPARE(run(u"tournament %1 rock --rounds 1 --report %2"_s.arg(
                         bot, m_files.path(variant + "-grades"_L1))
                     + options)
                     .status,
                 0);

        QStringList graded = roundsIn(
            QString::fromUtf8(readFile(m_files.path(variant + "-grades/Python-example.html"_L1))));
        QCOMPARE(graded.size(), std::ssize(jokenpo::builtInBots()));
        graded.remove(1, 2); // The Mind Reader and the Champion.
        const QString output = test(bot, variant).output;
        QCOMPARE(roundsIn(output), graded);
        QCOMPARE(output.count(u"only the teacher can find this out"_s), 2);
    }

    void theStartersPlayAndAreKnownAgainInEitherLanguage()
    {
        SKIP_WITHOUT("java javac gcc");
        QCOMPARE(
            run(u"kit --language pt_BR --rubric runs=2.5 "_s + m_files.path(u"class/Ana"_s)).status,
            0);
        const QString assignment =
            QString::fromUtf8(readFile(m_files.path(u"class/Ana/enunciado.html"_s)));
        QVERIFY(assignment.contains(u"lang=\"pt-BR\"") && assignment.contains(u">2,5<"));
        for (const QString &starter : {u"bot.py"_s, u"bot.c"_s, u"Bot.java"_s}) {
            const QByteArray code = readFile(m_files.path("class/Ana/"_L1 + starter));
            QVERIFY(!code.contains('@'));
            QVERIFY(test(m_files.path("class/Ana/"_L1 + starter), u"class/Ana"_s)
                        .output.endsWith(u"O robô está pronto para jogar.\n"));
            m_files.write(u"class/Only %1/%1"_s.arg(starter), code);
        }
        run(u"kit "_s + m_files.path(u"class/Bia"_s));
        m_files.write(
            u"class/Bia/bot.c"_s,
            readFile(m_files.path(u"class/Bia/bot.c"_s)).replace("rand() % moves", "PAPER"));

        const QString output = run(u"check --rounds 5 "_s + m_files.path(u"class"_s)).output;
        QVERIFY2(output.count(u"It is the starter"_s) == 4 && output.contains(u"✓ Bia (bot.c)\n✓"),
                 qPrintable(output));
    }

    void aFileThatWasChangedIsNotReplaced()
    {
        const QString command = u"kit "_s + m_files.path(u"again"_s);
        run(command);
        m_files.write(u"again/assignment.html"_s, "mine");
        QCOMPARE(run(command).status, 0);
        QCOMPARE(readFile(m_files.path(u"again/assignment.html"_s)), "mine");
        QCOMPARE(run(u"kit"_s).status, 2);
        QCOMPARE(test(u"missing.py"_s).status, 2);
    }
};

REGISTER_TEST(KitTest)
#include "kit_test.moc"
