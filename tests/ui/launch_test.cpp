#include "support/command_line.h"
#include "support/sandbox.h"
#include "support/system.h"
#include "support/test_registry.h"

#include <QProcess>
#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// Runs the real program with no display.
class LaunchTest : public QObject
{
    Q_OBJECT

private slots:
    void answers_data()
    {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("says");
        const auto row = [](const char *name, const char *locale, const char *arguments, int status,
                            const char *says) {
            QTest::newRow(name) << QString::fromUtf8(locale) << QString::fromUtf8(arguments)
                                << status << QString::fromUtf8(says);
        };
        row("help", "en_US", "--help", 0, "--seed <S>");
        row("version", "en_US", "--version", 0, "jokenpo 0.");
        row("chosen language", "en_US", "--help --language pt_BR", 0, "Mostra a versão");
        row("Brazil", "pt_BR", "--help", 0, "Mostra a versão");
        row("Angola", "pt_AO", "--help", 0, "Mostra a versão");
        row("Germany", "de_DE", "--help", 0, "Show the version");
        row("unknown option", "en_US", "--fast", 2, "fast");
        row("Qt's options", "en_US", "-style fusion -reverse -geometry 960x540 --version", 0,
            "jokenpo 0.");
        row("Qt's option with =", "en_US", "-style=fusion --platformtheme=gtk3 --version", 0,
            "jokenpo 0.");
        row("unknown language", "en_US", "--language fr", 2, "Unknown language 'fr'");
        row("negative seed", "pt_BR", "--seed -1", 2, "A semente deve ser");
        row("huge seed", "en_US", "--seed 18446744073709551616", 2, "from 0 to");
        row("missing file", "en_US", "games.csv", 2, "no file 'games.csv'");
        row("no display", "en_US", "--seed 7", 1, "needs a graphical desktop");
    }

    void answers()
    {
        QFETCH(const QString, locale);
        QFETCH(const QString, arguments);
        QFETCH(const int, status);
        QFETCH(const QString, says);
        if (locale != u"en_US" || status == 1)
            SKIP_UNLESS_LINUX("Windows takes its language and display from no variable.");
        const Sandbox home;
        QProcessEnvironment environment =
            isOnLinux() ? QProcessEnvironment() : QProcessEnvironment::systemEnvironment();
        environment.insert(u"XDG_CONFIG_HOME"_s, home.path());
        environment.insert(u"HOME"_s, home.path());
        environment.insert(u"LANG"_s, u"C.UTF-8"_s);
        environment.insert(u"LC_MESSAGES"_s, locale + u".UTF-8"_s);

        QProcess game;
        game.setProcessEnvironment(environment);
        game.start(programPath("jokenpo"), arguments.split(u' '));
        QVERIFY(game.waitForFinished());
        QCOMPARE(game.exitStatus(), QProcess::NormalExit);
        QCOMPARE(game.exitCode(), status);
        const QByteArray output =
            status == 0 ? game.readAllStandardOutput() : game.readAllStandardError();
        QVERIFY2(QString::fromUtf8(output).contains(says), output.constData());
    }
};

REGISTER_TEST(LaunchTest)
#include "launch_test.moc"
