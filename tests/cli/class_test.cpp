#include "support/command_line.h"
#include "support/java_classes.h"
#include "support/processes.h"
#include "support/sandbox.h"
#include "support/test_registry.h"
#include "support/zips.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QScopeGuard>
#include <QTest>

using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// A teacher's way from the downloaded zip to the grades.
class ClassTest : public QObject
{
    Q_OBJECT

    /// In the arguments, ~ is the test's folder.
    [[nodiscard]] Run runHere(QString arguments) const
    {
        return run(arguments.replace(u'~', m_files.path()) + u" --rounds 10"_s);
    }

    static QJsonObject standingOf(const QString &name, const Run &result)
    {
        const QJsonArray rows =
            QJsonDocument::fromJson(result.output.toUtf8())[u"standings"].toArray();
        for (const QJsonValue row : rows) {
            if (row[u"name"] == name)
                return row.toObject();
        }
        return {};
    }

    [[nodiscard]] QStringList leftovers() const
    {
        return QDir(m_files.path(u"tmp"_s))
            .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

    Sandbox m_files;

private slots:
    void initTestCase()
    {
        usePlainEnvironment();
        QVERIFY(QDir().mkpath(m_files.path(u"tmp"_s)));
        qputenv(isOnLinux() ? "TMPDIR" : "TMP", m_files.path(u"tmp"_s).toLocal8Bit());
        m_files.write(
            u"class.zip"_s,
            zipOf({{moodleFolder("Ana Conceição", 1) + "bot.py",
                    pythonBot("paper").replace("'ready'", "'ready Wrapper'")
                        + "print('a secret of Ana', file=sys.stderr)\n"},
                   {moodleFolder("Bruno", 2) + "work.zip", zipOf({{"bot.py", pythonBot("rock")}})},
                   {moodleFolder("Carla", 3) + "v1/first.py", pythonBot("rock")},
                   {moodleFolder("Carla", 3) + "v1/bot.py", pythonBot("paper")},
                   {moodleFolder("Carla", 3) + "v2/bot.py", pythonBot("scissors")},
                   {moodleFolder("Davi", 4) + "bot.c", "int main() { return undeclared; }\n"},
                   {moodleFolder("Eva", 5) + "essay.pdf", "%PDF"}}));
        m_files.write(u"late.zip"_s,
                      zipOf({{moodleFolder("Eva", 5) + "bot.py", pythonBot("scissors")},
                             {moodleFolder("Fábio", 6) + "bot.py", pythonBot("rock")}}));
    }

    void cleanup() { QCOMPARE(leftovers(), QStringList()); }

    void aPickIsKeptAndALateNameNeedsNoAccents()
    {
        m_files.write(u"ANA_CONCEICAO.zip"_s, zipOf({{"bot.py", pythonBot("rock")}}));
        const QString command = u"tournament ~/class.zip --keep ~/picked --format json "_s;
        QCOMPARE(runHere(command + u"--pick Carla=first.py"_s).status, 0);
        const Run later = runHere(command + u"~/ANA_CONCEICAO.zip"_s);
        QCOMPARE(standingOf(u"Carla"_s, later)[u"bot"].toString(), u"first.py"_s);
        QVERIFY2(later.errors.contains(u"last run: 6. Played now: 4."), qPrintable(later.errors));
    }

    void aZipBecomesGrades()
    {
        SKIP_WITHOUT("gcc");
        const Run result =
            runHere(u"tournament ~/class.zip rock --rank wins --report ~/grades --log ~/logs "
                    "--format json --language pt_BR"_s);
        QVERIFY2(result.status == 0, qPrintable(result.errors));
        const QJsonDocument report = QJsonDocument::fromJson(result.output.toUtf8());
        QCOMPARE(report[u"isolated"].toBool(), canIsolate());
        QCOMPARE(report[u"rank_by"].toString(), u"wins"_s);
        QCOMPARE(report[u"standings"][0][u"student"].toString(), u"Ana Conceição"_s);
        QCOMPARE(report[u"standings"][0][u"bot_name"].toString(), u"Wrapper"_s);
        QVERIFY(standingOf(u"rock"_s, result)[u"student"].isNull());
        const auto kindOf = [&](const QString &student) {
            return standingOf(student, result).value(u"first_forfeit")[u"kind"].toString();
        };
        QCOMPARE(kindOf(u"Carla"_s), u"several-bots"_s);
        QCOMPARE(kindOf(u"Davi"_s), u"compile-error"_s);
        QCOMPARE(kindOf(u"Eva"_s), u"no-bot"_s);
        QVERIFY(result.errors.contains(u"--pick \"Carla=v"));
        QVERIFY(result.errors.contains(u"A planilha de notas é"));

        const QByteArray sheet = readFile(m_files.path(u"grades/grades.csv"_s));
        QVERIFY(sheet.startsWith("\xef\xbb\xbf") && sheet.contains("\nAna Conceição;"));
        QVERIFY(readFile(m_files.path(u"grades/Davi.html"_s)).contains("não compila"));
        QVERIFY(!readFile(m_files.path(u"grades/Bruno.html"_s)).contains("a secret of Ana"));
        QVERIFY(readFile(m_files.path(u"logs/Ana Conceição/Bruno - 1.log"_s))
                    .contains("a secret of Ana"));
    }

    void theCsvEndsWithTheStudentAndTheBotsName()
    {
        const QString csv = runHere(u"tournament ~/class.zip --format csv"_s).output;
        QVERIFY2(csv.contains(u",bot.py,Ana Conceição,Wrapper\n"), qPrintable(csv));
    }

    void checkListsEveryStudent()
    {
        SKIP_WITHOUT("gcc");
        const Run result = runHere(u"check ~/class.zip"_s);
        QCOMPARE(result.status, 1);
        for (const QString &part :
             {u"✓ Ana Conceição (bot.py)\n✓ Bruno ("_s, u"✗ Carla — Several files"_s,
              u"\n    Choose one with --pick"_s, u"✗ Davi (bot.c) — The bot does not compile"_s,
              u"return undeclared;"_s, u"It holds: essay.pdf"_s,
              u"\nReady to play: 2 of 5. Would forfeit: 3.\n"_s})
            QVERIFY2(result.output.contains(part), qPrintable(part + u'\n' + result.output));
        QCOMPARE(runHere(u"check ~/late.zip"_s).status, 0);
    }

    void checkOfOneBotShowsTheCompilersOutput()
    {
        SKIP_WITHOUT("gcc");
        m_files.write(u"broken.c"_s, "int main() { return undeclared; }\n");
        const Run result = runHere(u"check ~/broken.c"_s);
        QCOMPARE(result.status, 1);
        QVERIFY2(result.output.section(u"The compiler's output:"_s, 1).contains(u"undeclared"),
                 qPrintable(result.output));
    }

    void aFileCanBePicked_data()
    {
        QTest::addColumn<QString>("says");
        const auto row = [](const char *pick, const char *says) {
            QTest::addRow("%s", pick) << QString::fromUtf8(says);
        };
        row("Carla=v2/bot.py", "✓ Carla (v2/bot.py)");
        row("carla=first.py", "✓ Carla (v1/first.py)");
        row("Carla=bot.py",
            "several files called 'bot.py'. The choices are: v1/bot.py, v2/bot.py.");
        row("Carla=../Bruno/bot.py", "has no bot called");
        row("Eva=essay.pdf", "Eva handed in nothing that could be a bot");
        row("Zeca=bot.py", "The students are: Ana Conceição, Bruno, Carla, Davi, Eva.");
    }

    void aFileCanBePicked()
    {
        QFETCH(const QString, says);
        const Run result =
            runHere(u"check ~/class.zip --pick "_s + QString::fromUtf8(QTest::currentDataTag()));
        const bool isPicked = says.startsWith(u'✓');
        QCOMPARE(result.status, isPicked ? 1 : 2);
        QVERIFY2((isPicked ? result.output : result.errors).contains(says),
                 qPrintable(result.output + result.errors));
    }

    void lateAndCorrectedSubmissionsPlayOnlyTheirOwnMatches()
    {
        QCOMPARE(runHere(u"tournament ~/class.zip --keep ~/kept --seed 4"_s).status, 0);
        const Run result = runHere(u"tournament ~/class.zip ~/late.zip --keep ~/kept"_s);
        QVERIFY(result.errors.contains(u"Eva: the submission in"));
        QVERIFY2(result.errors.contains(u"last run: 6. Played now: 9."), qPrintable(result.errors));
        QCOMPARE(result.output, runHere(u"tournament ~/class.zip ~/late.zip --seed 4"_s).output);
    }

    void studentsAreIsolatedUnlessTheTeacherSaysOtherwise()
    {
        SKIP_WITHOUT_SANDBOX();
        const QString note = m_files.write(u"note.txt"_s, "");
        m_files.write(u"folders/Ana/bot.py"_s,
                      "open('" + note.toUtf8() + "').close()\n" + pythonBot());
        m_files.write(u"folders/Bruno/bot.py"_s, pythonBot());
        QCOMPARE(runHere(u"check ~/folders"_s).status, 1);
        QCOMPARE(runHere(u"check ~/folders --no-sandbox"_s).status, 0);
    }

    void nothingRunsIfIsolationIsNotAvailable()
    {
        SKIP_WITHOUT_SANDBOX(); // It hides bubblewrap.
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", m_files.path(u"no-tools"_s).toLocal8Bit());
        const Run result = runHere(u"tournament ~/class.zip"_s);
        QCOMPARE(result.status, 1);
        QCOMPARE(result.output, QString());
        QVERIFY(result.errors.contains(u"bubblewrap") && result.errors.contains(u"--no-sandbox"));
        QCOMPARE(runHere(u"match rock random --sandbox"_s).status, 0);
    }

    void onlyATournamentTakesEveryPlayerOfAJar()
    {
        SKIP_WITHOUT("java javac");
        const QString jar = writeJar(m_files, u"league.jar"_s, javaClasses(u"league"_s));
        QVERIFY(runHere(u"check "_s + jar).output.endsWith(u"The bot is ready to play.\n"));
        QCOMPARE(runHere(u"compare %1 %1 rock --games 1"_s.arg(jar)).status, 0);
        const Run match = runHere(u"match %1 %1"_s.arg(jar));
        QCOMPARE(match.status, 0);
        QVERIFY(match.errors.contains(u"Counter is left out"));
        QVERIFY(!match.errors.contains(u"--like-jankenpon"));

        const Run plain = run(u"tournament %1 --format json"_s.arg(jar));
        QCOMPARE(QJsonDocument::fromJson(plain.output.toUtf8())[u"standings"].toArray().size(), 4);
        QCOMPARE(plain.errors.count(u"--like-jankenpon"), 1);
        const Run alike = run(u"tournament %1 --like-jankenpon"_s.arg(jar));
        QVERIFY(alike.output.contains(u"200 rounds")
                && !alike.errors.contains(u"--like-jankenpon"));
    }

    void anInterruptionLeavesNoTemporaryFolder()
    {
        QList<ZipEntry> entries;
        for (int student = 0; student < 40; ++student) {
            const QByteArray folder =
                moodleFolder("Student " + QByteArray::number(student), student);
            entries << ZipEntry{folder + "bot.py", readFile(mockBot("hangs.py"))};
            for (int file = 0; file < 50; ++file)
                entries << ZipEntry{folder + QByteArray::number(file) + ".txt", "data"};
        }
        const QString zip = m_files.write(u"large.zip"_s, zipOf(entries));
        for (const bool waitsForBots : {false, true}) {
            QProcess process;
            start(process, u"tournament %1 --no-sandbox --move-timeout 600000"_s.arg(zip));
            QVERIFY(QTest::qWaitFor(
                [&] {
                    return !leftovers().isEmpty() && (!waitsForBots || markedProcessCount() > 2);
                },
                60'000));
            pressCtrlC(process);
            QVERIFY2(process.waitForFinished(), waitsForBots ? "in play" : "while reading");
            QCOMPARE(process.exitCode(), 1);
            QCOMPARE(process.readAllStandardError(), "jokenpo-cli: Interrupted before the end.\n");
            QCOMPARE(leftovers(), QStringList());
        }
    }
};

REGISTER_TEST(ClassTest)
#include "class_test.moc"
