#include "support/command_line.h"
#include "support/forbidden_sandbox.h"
#include "support/system.h"
#include "support/test_registry.h"
#include "support/tournaments.h"
#include "support/zips.h"

using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// When the command line isolates bots, and what it says of it.
class SandboxTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_files;

    /// Runs the command as it is typed, with @ for a folder of bots that each try to write a file.
    [[nodiscard]] Run runAsTyped(QString arguments) const
    {
        const QByteArray bot = mockPython("try: open('" + m_files->path(u"escaped"_s).toUtf8()
                                          + "', 'w')\nexcept OSError: pass");
        for (const char *name : {"bots/a.py", "bots/b.py", "bots/c.py", "one/a.py"})
            m_files->write(QLatin1StringView(name), bot);
        m_files->write(u"Ana.zip"_s, zipOf({{"a.py", bot}}));
        QProcess program;
        program.start(programPath("jokenpo-cli"),
                      QProcess::splitCommand(arguments.replace(u'@', m_files->path()))
                          << u"--rounds=3"_s);
        program.waitForFinished(-1);
        return {program.exitCode(), QString::fromUtf8(program.readAllStandardOutput()),
                QString::fromUtf8(program.readAllStandardError())};
    }

    [[nodiscard]] bool hasEscaped() const { return QFile::remove(m_files->path(u"escaped"_s)); }

    static void addCommands()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<bool>("namesOneOrTwo");
        const auto add = [](const char *command, bool namesOneOrTwo) {
            QTest::newRow(command) << QString::fromLatin1(command) << namesOneOrTwo;
        };
        add("check @/bots/a.py", true);
        add("match @/bots/a.py \"exec:python3 -u @/bots/b.py\"", true);
        add("compare @/bots/a.py @/bots/b.py rock --games 1", true);
        add("tournament @/bots/a.py @/bots/b.py rock cycle", true);
        add("tournament @/bots/a.py @/bots/b.py @/bots/c.py", false);
        add("tournament @/bots", false);
        add("match @/one rock", false);
        add("check @/Ana.zip", false);
    }

private slots:
    void init()
    {
        usePlainEnvironment();
        m_files = std::make_unique<Sandbox>();
    }

    void everyBotIsIsolatedUnlessTheUserSaysNot_data() { addCommands(); }
    void everyBotIsIsolatedUnlessTheUserSaysNot()
    {
        SKIP_WITHOUT_SANDBOX();
        QFETCH(const QString, command);
        const Run result = runAsTyped(command);
        QCOMPARE(result.errors, QString());
        QCOMPARE(result.status, 0);
        QVERIFY(!hasEscaped());
        QCOMPARE(runAsTyped(command + " --no-sandbox"_L1).status, 0);
        QVERIFY(hasEscaped());
    }

    void withNoSandboxOnlyOneOrTwoNamedProgramsRun_data() { addCommands(); }
    void withNoSandboxOnlyOneOrTwoNamedProgramsRun()
    {
        QFETCH(const QString, command);
        QFETCH(const bool, namesOneOrTwo);
        const ForbiddenSandbox forbidden;
        const Run result = runAsTyped(command);
        QCOMPARE(result.status, namesOneOrTwo ? 0 : 1);
        QCOMPARE(hasEscaped(), namesOneOrTwo);
        QVERIFY(result.errors.contains(u"cannot be isolated") && result.errors.contains(u"rights"));

        QCOMPARE(runAsTyped(command + " --sandbox"_L1).status, 1);
        QVERIFY(!hasEscaped());
        QCOMPARE(runAsTyped(command + " --no-sandbox"_L1).errors, QString());
        QVERIFY(hasEscaped());
    }

    void aRefusalNamesItsCauseAndCure_data()
    {
        QTest::addColumn<QByteArray>("message");
        QTest::addColumn<QString>("cure");
        QTest::newRow("Ubuntu 24.04") << "loopback: Failed RTM_NEWADDR: Operation not permitted"_ba
                                      << u"apparmor_parser -r"_s;
        QTest::newRow("old") << "Unknown option --size"_ba << u"version 0.7"_s;
        QTest::newRow("setuid") << "The --size option is not permitted in setuid mode"_ba
                                << u"without setuid"_s;
    }

    void aRefusalNamesItsCauseAndCure()
    {
        QFETCH(const QByteArray, message);
        QFETCH(const QString, cure);
        const ForbiddenSandbox forbidden(message);
        const QString errors = runAsTyped(u"check @/bots"_s).errors;
        QVERIFY2(errors.contains(cure) && errors.contains(QString::fromUtf8(message)),
                 qPrintable(errors));
    }

    void aFailureIsBlamedOnIsolationOnlyIfThatIsItsCause_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("source");
        QTest::addColumn<QString>("barrier");
        const auto python = [](const char *name, const QByteArray &start, const QString &barrier) {
            QTest::newRow(name) << u"bot.py"_s << mockPython("import os\n" + start) << barrier;
        };
        const QString aFile = u"reach a file"_s;
        python("a file beside it", "open('data.txt')", aFile);
        python("a path from its own", "open(os.path.dirname(__file__) + '/da' + 'ta.txt')", aFile);
        python("an absolute path", "open('@/data.txt')", aFile);
        python("writing elsewhere", "open('@/new.txt', 'w')", aFile);
        python("a module named at run time", "__import__('hel' + 'per')", aFile);
        python("a variable", "os.environ['JOKENPO_TEST']", u"environment variables"_s);
        python("memory", "bytes(700_000_000)", u"memory"_s);
        python("a file that is nowhere", "open('missing.txt')", {});
        python("a library that is nowhere", "import no_such_library", {});
        python("a variable that is read as optional", "len(os.getenv('JOKENPO_TEST'))",
               u"environment variables"_s);
        python("a variable that is nowhere", "os.environ['JOKENPO_NOT_SET']", {});
        python("a library before a file", "import no_such_library\nopen('data.txt')", {});
        python("a slip after a file",
               "try: open('data.txt')\nexcept OSError as e: print('#', e)\nslip", {});
        python("a slip", "name = 'data.txt'\n1 / 0", {});
        QTest::newRow("a silent program")
            << u"bot.c"_s
            << "#include <stdio.h>\nint main(void) { if (!fopen(\"data.txt\", \"r\")) return 1;\n"
               "char s[200]; while (fgets(s, 200, stdin)) { if (s[1] == 'p') puts(\"ready C\");\n"
               "if (s[1] == 'o') puts(\"rock\"); fflush(stdout); } }"_ba
            << aFile;
        QTest::newRow("a script that starts another")
            << u"bot.sh"_s << "#!/bin/sh\nexec python3 -u helper.py"_ba << aFile;
    }

    void aFailureIsBlamedOnIsolationOnlyIfThatIsItsCause()
    {
        SKIP_WITHOUT_SANDBOX();
        QFETCH(const QString, file);
        QFETCH(QByteArray, source);
        QFETCH(const QString, barrier);
        m_files->write(u"data.txt"_s, "paper");
        m_files->write(u"helper.py"_s,
                       "if __name__ == '__main__':\n    exec('''" + mockPython("") + "''')");
        const QString bot = m_files->write(file, source.replace('@', m_files->path().toUtf8()));
        QFile::setPermissions(bot, QFile::ReadOwner | QFile::ExeOwner);

        const Run isolated = runAsTyped(u"check "_s + bot);
        QCOMPARE(isolated.status, 1);
        QVERIFY2(isolated.output.contains(barrier), qPrintable(isolated.output));
        for (const QString &words : {u"was isolated"_s, u"--no-sandbox"_s})
            QCOMPARE(isolated.output.contains(words), !barrier.isEmpty());
        QCOMPARE(runAsTyped(u"check --no-sandbox "_s + bot).status, barrier.isEmpty() ? 1 : 0);
    }
};

REGISTER_TEST(SandboxTest)
#include "sandbox_test.moc"
