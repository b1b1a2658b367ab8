#include "game_files/csv_reader.h"
#include "support/command_line.h"
#include "support/submissions.h"
#include "support/system.h"
#include "support/test_registry.h"
#include "support/tournaments.h"

#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// Grades by the rubric, the flags, and what goes back to Moodle.
class GradingTest : public QObject
{
    Q_OBJECT

    using Sheet = QMap<QString, QMap<QString, QString>>; ///< By student, and then by column.

    std::unique_ptr<Sandbox> m_files;
    QString m_class;

    // NOLINTNEXTLINE(modernize-use-nodiscard): most tests read the report instead.
    Run grade(const QString &arguments) const
    {
        return run(
            u"tournament --rounds 5 --report %1 %2"_s.arg(m_files->path(u"out"_s), arguments));
    }

    [[nodiscard]] Sheet sheet() const
    {
        const QByteArray text = readFile(m_files->path(u"out/grades.csv"_s)).mid(3);
        CsvReader reader(text, {});
        CsvRow row;
        reader.next(row);
        const QStringList headings = row.texts();
        Sheet rows;
        while (reader.next(row)) {
            for (int column = 0; column < headings.size(); ++column)
                rows[row.text(0)][headings[column]] = row.text(column);
        }
        return rows;
    }

    [[nodiscard]] QString cell(const char *student, const char *column) const
    {
        return sheet().value(QString::fromUtf8(student)).value(QString::fromUtf8(column), u"?"_s);
    }

    [[nodiscard]] QString page(const QString &name) const
    {
        return QString::fromUtf8(readFile(m_files->path(u"out/%1.html"_s.arg(name))));
    }

private slots:
    void init()
    {
        usePlainEnvironment();
        m_files = std::make_unique<Sandbox>();
        m_class = m_files->write(
            u"class.zip"_s,
            zipOf({{moodleFolder("Ana Sá", 11) + "bot.py",
                    mockPython("import random", "random.choice(['papel', 'paper', 'rock'])")},
                   {moodleFolder("Bia_Luz", 12) + "bot.py",
                    readFile(dataPath(u"../../resources/bots/first_bot.py"_s))},
                   {moodleFolder("Caio", 13) + "bot.py",
                    mockPython("moves = ['paper'] * 100", "moves.pop()")},
                   {moodleFolder("Davi", 14) + "essay.pdf", "%PDF"}}));
    }

    void theSameCodeGetsTheSameGradeWhateverTheTournament()
    {
        QCOMPARE(grade(m_class + u" --seed 1"_s).status, 0);
        const QString first =
            page(u"Ana-Sá"_s).section(u"<h2>The grade"_s, 1).section(u"</section>"_s, 0, 0);
        QVERIFY(first.contains(u"Beats Always Rock") && first.contains(u"4 of 4"));
        QCOMPARE(cell("Ana Sá", "grade"), u"5.0000"_s);
        QCOMPARE(cell("Ana Sá", "student_id"), u"11"_s);
        grade(m_class + u" cycle --seed 2 --scoring simple --games 2 --rounds 7"_s);
        QVERIFY(page(u"Ana-Sá"_s).contains(first));
        QVERIFY(page(u"Ana-Sá"_s).contains(u"Forgiven: its moves are in Portuguese"));
        QCOMPARE(cell("", "grade"), QString());
    }

    void onlyTheRubricsForfeitsCount()
    {
        grade(m_class);
        QCOMPARE(cell("Caio", "forfeits"), u"0"_s);
        QCOMPARE(cell("Caio", "status"), u"forfeits"_s);
        QCOMPARE(cell("Caio", "grade"), u"0.0000"_s);
        QVERIFY(page(u"Caio"_s).contains(u"IndexError"));
        QCOMPARE(cell("Davi", "grade"), u"0.0000"_s);

        m_files->write(u"Caio.py"_s, mockPython("moves = ['paper'] * 300", "moves.pop()"));
        grade(u"%1 %2 --rounds 301"_s.arg(m_class, m_files->path(u"Caio.py"_s)));
        QCOMPARE(cell("Caio", "forfeits"), u"2"_s);
        QCOMPARE(cell("Caio", "grade"), u"5.0000"_s);
        QCOMPARE(cell("Caio", "won_by_forfeit"), u"1"_s);
    }

    void theTeacherChangesTheRubricAndDecidesOnAStarter()
    {
        const QString kept = u" --keep "_s + m_files->path(u"kept"_s);
        QVERIFY(grade(m_class + kept).errors.contains(u"Bia_Luz: It is the starter"));
        QCOMPARE(cell("Bia_Luz", "status"), u"starter"_s);
        QCOMPARE(cell("Bia_Luz", "grade"), QString());

        const QString rubric = u" --rubric runs=0.5,rock=2,rank=3"_s;
        QVERIFY(grade(m_class + kept + rubric + u" --pick Bia_Luz=bot.py"_s)
                    .errors.contains(u"Played now: 0."));
        grade(m_class + kept + rubric);
        QCOMPARE(cell("Bia_Luz", "status"), u"ok"_s);
        QCOMPARE(cell("Bia_Luz", "grade").toDouble(),
                 2.5 + 4 - cell("Bia_Luz", "class_rank").toInt());
    }

    void aWrongRubricIsRefused()
    {
        for (const auto &[rubric, says] : {std::pair("rocky=1", "The keys are: runs, "),
                                           {"rock", "such as rock=1.5"},
                                           {"rock=-1", "from 0 to 1000"},
                                           {"rock=nan", "from 0 to 1000"},
                                           {"rock=1,rock=2", "twice"},
                                           {"rock=0", "above 0"}}) {
            const Run result = grade(m_class + " --rubric "_L1 + QLatin1StringView(rubric));
            QVERIFY2(result.status == 2 && result.errors.contains(QLatin1StringView(says)),
                     qPrintable(result.errors));
        }
    }

    void beginnersPlayAndCopiesAreFlagged()
    {
        SKIP_WITHOUT("java javac gcc");
        grade(dataPath(u"classes/beginners.zip"_s) + u" --rubric runs=1"_s);
        for (const char *student : {"Bruno Carvalho", "Diego Esteves", "Érica Fontes",
                                    "Felipe Gonçalves", "João Pedro Lima", "Larissa Moura"})
            QCOMPARE(cell(student, "grade"), u"1.0000"_s);
        QCOMPARE(cell("Henrique Ito", "same_as"), u"Ana Beatriz Conceição, Felipe Gonçalves"_s);
        QCOMPARE(cell("Marcos Nunes", "same_as"), QString());
        QCOMPARE(cell("Gabriela Hora", "status"), u"starter"_s);
        QCOMPARE(cell("Camila Duarte", "won"), cell("Camila Duarte", "won_by_forfeit"));
    }

    void aTeamIsTheSameWorkAndAnEditedExampleIsOwnWork()
    {
        grade(dataPath(u"classes/moodle-3.9-teams.zip"_s) + u" --rubric runs=1"_s);
        QCOMPARE(cell("Equipe Azul-Lia Prado", "same_as"),
                 u"Equipe Azul-Davi Rocha, Equipe Azul-Nuno Reis"_s);
        QCOMPARE(cell("Equipe Azul-Lia Prado", "grade"), u"1.0000"_s);
        grade(dataPath(u"classes/edited-example.zip"_s) + u" --rubric runs=1"_s);
        QCOMPARE(cell("Beto Queiroz", "file"), u"example.py"_s);
    }

    void aPageNamesNoClassmateAndABotThatNeverRanHasOneRow()
    {
        grade(m_class);
        for (const QString &classmate : {u"Bia"_s, u"Caio"_s, u"Davi"_s})
            QVERIFY(!page(u"Ana-Sá"_s).contains(classmate));
        QCOMPARE(page(u"Davi"_s).section(u"<h2>Matches"_s, 1).count(u"<th scope=row>"_s), 1);
    }

    void theFeedbackZipHasMoodlesNames()
    {
        grade(m_class);
        const BotLookup read = BotLookup::ofPath(m_files->path(u"out/feedback.zip"_s));
        QStringList students;
        for (const PlayerRef &student : read.bots)
            students << student.submission()->nameWithId();
        QCOMPARE(students, (QStringList{u"Ana Sa (11)"_s, u"Bia Luz (12)"_s, u"Caio (13)"_s,
                                        u"Davi (14)"_s}));
        QCOMPARE(
            QString::fromUtf8(readFile(read.bots[0].submission()->folder + "/feedback.html"_L1)),
            page(u"Ana-Sá"_s));

        grade(dataPath(u"classes/canvas-submissions.zip"_s));
        QVERIFY(!QFileInfo::exists(m_files->path(u"out/feedback.zip"_s)));
    }

    void theWorksheetIsFilledAndAGradeIsReplacedOnlyOnRequest()
    {
        const QByteArray worksheet =
            "Identifier,Grade,Maximum Grade\nParticipant 11,%1,80.00\nParticipant 14,%2,80.00\n";
        const auto with = [&](const char *ana, const char *davi) {
            return QByteArray(worksheet).replace("%1", ana).replace("%2", davi);
        };
        const QString arguments =
            u"%1 --worksheet %2"_s.arg(m_class, m_files->write(u"w.csv"_s, with("", "7.00")));
        QVERIFY(grade(arguments).errors.contains(u"--replace-grades"));
        QCOMPARE(readFile(m_files->path(u"out/worksheet.csv"_s)), with("40.00", "7.00"));
        grade(arguments + u" --replace-grades"_s);
        QCOMPARE(readFile(m_files->path(u"out/worksheet.csv"_s)), with("40.00", "0.00"));
    }

    void aWrongWorksheetStopsItBeforeAnyMatch()
    {
        const QString path =
            m_files->write(u"w.csv"_s, "Identifier,Grade,Maximum Grade\nParticipant 5,,10.00\n");
        const Run result = grade(u"%1 --worksheet %2"_s.arg(m_class, path));
        QCOMPARE(result.status, 1);
        QVERIFY(result.output.isEmpty() && result.errors.contains(u"another assignment"));
        QCOMPARE(run(u"tournament %1 --worksheet %2"_s.arg(m_class, path)).status, 2);
    }
};

REGISTER_TEST(GradingTest)
#include "grading_test.moc"
