#include "support/command_line.h"
#include "support/history.h"
#include "support/sandbox.h"
#include "support/system.h"
#include "support/test_registry.h"

#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class HistoryCommandsTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_home;

private slots:
    void init()
    {
        usePlainEnvironment();
        m_home = std::make_unique<Sandbox>();
        qputenv("XDG_DATA_HOME", m_home->path().toUtf8());
    }

    void importsOnceAndExportsAGameFile()
    {
        QCOMPARE(run(u"export"_s).output.count(u'\n'), 1);
        QCOMPARE(run(u"import ../imports/names-as-headers.csv --swap"_s).output,
                 u"Added 1 match.\n"_s);
        QCOMPARE(run(u"import ../imports/names-as-headers.csv --swap --format csv"_s).output,
                 u"added,already_there\n0,1\n"_s);
        const QStringList lines = run(u"export --language pt_BR"_s).output.trimmed().split(u'\n');
        QCOMPARE(lines.size(), 7);
        QVERIFY(lines[0].startsWith(u"game,round,player,opponent,player_name,opponent_name,"));
        QVERIFY(lines[1].startsWith(u"1,1,paper,rock,Verde,Azul,"));
    }

    void oneWrongFileImportsNothing()
    {
        const Run refused = run(u"import ../imports/clean.csv ../imports/typo.csv"_s);
        QCOMPARE(refused.status, 1);
        QVERIFY(refused.errors.contains(u"typo.csv: Line 3: 'scisors'"));
        QVERIFY(!QFile::exists(m_home->path(u"jokenpo/history.sqlite"_s)));
    }

    void severalProgramsCanMakeAndFillTheFileAtOnce()
    {
        std::array<QProcess, 6> programs;
        for (int count = 1; QProcess & program : programs) {
            // Each game begins in its own way, so that none is a longer copy of another.
            const QByteArray game =
                "paper,rock\n"_ba.repeated(count) + "rock,paper\n"_ba.repeated(999LL * count);
            start(program, u"import "_s + m_home->write(u"%1.csv"_s.arg(count), game));
            ++count;
        }
        for (QProcess &program : programs) {
            QVERIFY(program.waitForFinished());
            QVERIFY2(program.exitCode() == 0, program.readAllStandardError().constData());
        }
        QCOMPARE(run(u"export"_s).output.count(u'\n'), 21'001);
    }

    void exportLeavesADamagedFileAndImportSetsItAside()
    {
        const QString path = m_home->write(u"jokenpo/history.sqlite"_s, QByteArray(5000, 'x'));
        const Run failed = run(u"export"_s);
        QCOMPARE(failed.status, 1);
        QVERIFY(failed.errors.contains(u"damaged") && failed.output.isEmpty());
        QVERIFY(run(u"import ../imports/clean.csv"_s).errors.contains(u"history.sqlite.damaged-"));
        QCOMPARE(HistoryStore(path).summaries().size(), 1);
    }

    void aMissingSqlitePluginIsNamedAndTheHistoryKept()
    {
        SKIP_UNLESS_LINUX("A copy of the program would lack Qt's DLLs.");
        QCOMPARE(run(u"import ../imports/clean.csv"_s).status, 0);
        // A copy of the program, beside a qt.conf that hides every plugin from it.
        m_home->write(u"qt.conf"_s, "[Paths]\nPlugins=none\n");
        const QString copy = m_home->path(u"jokenpo-cli"_s);
        QVERIFY(QFile::copy(programPath("jokenpo-cli"), copy));
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove(u"QT_PLUGIN_PATH"_s);
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(copy, {u"export"_s});
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitCode(), 1);
        QVERIFY(program.readAllStandardError().contains("SQLite plugin, which is not installed"));
        QCOMPARE(HistoryStore(m_home->path(u"jokenpo/history.sqlite"_s)).summaries().size(), 1);
    }
};

REGISTER_TEST(HistoryCommandsTest)
#include "import_export_test.moc"
