#include "support/sandbox.h"
#include "support/test_registry.h"

#include <QProcess>
#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// Runs the scripts' installer of packages against mocks of apt, on a system that has none yet.
class ScriptsTest : public QObject
{
    Q_OBJECT

private slots:
    void installsWhatTheSystemsQtNeeds_data()
    {
        QTest::addColumn<QByteArray>("qtVersion");
        QTest::addColumn<bool>("installs");
        QTest::addColumn<bool>("hasSvgPlugins");
        QTest::newRow("Debian 11") << "(none)"_ba << false << false;
        QTest::newRow("Ubuntu 22.04") << "6.2.4+dfsg-2ubuntu1.1"_ba << false << false;
        QTest::newRow("Debian 12") << "6.4.2+dfsg-10"_ba << true << false;
        QTest::newRow("Debian 13") << "6.8.2+dfsg-9"_ba << true << true;
        QTest::newRow("Ubuntu 26.04") << "6.10.2+dfsg-1"_ba << true << true;
    }

    void installsWhatTheSystemsQtNeeds()
    {
        QFETCH(const QByteArray, qtVersion);
        QFETCH(const bool, installs);
        QFETCH(const bool, hasSvgPlugins);
        const Sandbox mocks;
        const auto mock = [&](const QString &name, const QByteArray &code) {
            mocks.write(name, "#!/bin/sh\n" + code);
            QFile::setPermissions(mocks.path(name), QFile::ReadOwner | QFile::ExeOwner);
        };
        mock(u"dpkg-query"_s, "exit 1");
        mock(u"sudo"_s, R"(exec "$@")");
        mock(u"apt-get"_s, R"(echo "apt-get $*")");
        mock(u"apt-cache"_s, "echo '  Candidate: " + qtVersion + "'");

        QProcessEnvironment environment;
        environment.insert(u"PATH"_s, mocks.path() + u":/usr/bin:/bin"_s);
        QProcess shell;
        shell.setProcessEnvironment(environment);
        shell.start(u"bash"_s, {u"-euo"_s, u"pipefail"_s, u"-c"_s,
                                uR"(source "$0"; require "${game_packages[@]}")"_s,
                                dataPath(u"../../scripts/common.sh"_s)});
        QVERIFY(shell.waitForFinished());
        const QByteArray said = shell.readAllStandardOutput();
        QCOMPARE(shell.exitCode() == 0, installs);
        QCOMPARE(said.contains("apt-get install"), installs);
        QCOMPARE(said.contains("qt6-svg-plugins"), hasSvgPlugins);
        QCOMPARE(shell.readAllStandardError().contains("needs Qt 6.4 or later"), !installs);
    }
};

REGISTER_TEST(ScriptsTest)
#include "scripts_test.moc"
