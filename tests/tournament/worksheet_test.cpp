#include "support/sandbox.h"
#include "support/test_registry.h"
#include "text/error.h"
#include "tournament/grading/worksheet.h"

#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class WorksheetTest : public QObject
{
    Q_OBJECT

    /// Out of 10, or withheld if negative.
    static GradeRow student(const QString &name, int id, double points)
    {
        return {.bot = PlayerRef::fromSubmission(
                    {.student = name, .id = QString::number(id), .isInMoodle = true}),
                .name = name,
                .grade = {.lines = {{.earned = points, .weight = 10}},
                          .whyWithheld = points < 0 ? u"?"_s : QString()}};
    }

    static Worksheet::Filled fill(const QByteArray &content, const std::vector<GradeRow> &grades = {
                                                                 student(u"Ana Sá"_s, 11, 7.5)})
    {
        const Sandbox sandbox;
        try {
            return Worksheet(sandbox.write(u"w.csv"_s, content)).fill(grades, false);
        } catch (const Error &error) {
            return {.notes = {error.message}};
        }
    }

private slots:
    void onlyTheGradesCellChanges_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QByteArray>("cell");
        QTest::newRow("English")
            << "\xef\xbb\xbfIdentifier,\"Full name\",Status,Grade,\"Maximum Grade\",\"Grade can be "
               "changed\",\"Online text\"\n"
               "\"Participant 11\",\"Ana Sá\",Submitted,@,100.00,Yes,\"Line, one\n\"\"two\"\" \"\n"_ba
            << "75.00"_ba;
        QTest::newRow("Portuguese")
            << "Identificador,\"Nome completo\",Nota,\"Nota máxima\"\r\nParticipante11,\"Sá, Ana\",@,\"2,50\"\r\n"_ba
            << "\"1,88\""_ba;
        QTest::newRow("saved by Excel")
            << "Identificador;Nome completo;Nota;Nota m\xe1xima\r\nParticipante11;Ana S\xe1;@;10\r\n"_ba
            << "7.50"_ba;
        QTest::newRow("blind marking")
            << "Identifier\tGrade\tMaximum grade\nParticipant 11\t@\t1.00"_ba << "0.75"_ba;
    }

    void onlyTheGradesCellChanges()
    {
        QFETCH(const QByteArray, content);
        QFETCH(const QByteArray, cell);
        QCOMPARE(fill(QByteArray(content).replace("@", "")).content,
                 QByteArray(content).replace("@", cell));
        QCOMPARE(fill(QByteArray(content).replace("@", "\"\"")).content,
                 QByteArray(content).replace("@", cell));
    }

    void whoeverGetsNoGradeIsNamed()
    {
        const QByteArray content = "Identifier,Full name,Grade,Maximum Grade,Grade can be changed\n"
                                   "Participant 11,Ana Sá,7.50,10.00,Yes\nParticipant "
                                   "12,Bia,3.00,10.00,Yes\nParticipant 13,Caio,,10.00,No\n"
                                   "Participant 14,Davi,,10.00,Yes\nParticipant "
                                   "15,Eva,,10.00,Yes\nParticipant 16,Ivo Reis,,10.00,Yes\n";
        const Worksheet::Filled filled =
            fill(content, {student(u"Ana Sá"_s, 11, 7.5), student(u"Bia"_s, 12, 9),
                           student(u"Caio"_s, 13, 9), student(u"Davi"_s, 14, -1),
                           student(u"Rui Reis"_s, 16, 9)});
        QCOMPARE(filled.content, content);
        QCOMPARE(filled.keptGrades, 1);
        QCOMPARE(
            filled.notes,
            (QStringList{
                u"The worksheet has the rubric's grade in 1 of its 6 rows."_s,
                u"Grades that were there already are kept: Bia (3.00, where the rubric gives 9)."_s,
                u"Left as they were, for you to decide: Davi."_s,
                u"No submission here, so left as it was: Eva; Ivo Reis."_s,
                u"Locked in Moodle: Caio."_s, u"Not in the worksheet: Rui Reis."_s}));
    }

    void aSharedFirstPlaceEarnsAllAndASharedLastNothing()
    {
        const Rubric rubric = Rubric::fromText(u"rank=2"_s);
        const PlayerRef bot = student(u"Ana"_s, 11, 0).bot;
        RosterEntry played;
        played.rubricMatches.insert(u"random"_s, {});
        QCOMPARE(Grade::of(rubric, bot, played, {1, 4, 2}).points().value_or(-1), 2);
        QCOMPARE(Grade::of(rubric, bot, played, {3, 4, 0}).points().value_or(-1), 0);
        QCOMPARE(Grade::of(rubric, bot, played, {2, 3, 1}).points().value_or(-1), 1);
    }

    void lateWorkWithNoIdGoesToTheOnlyFreeRowOfThatName()
    {
        const Sandbox sandbox;
        const Worksheet worksheet(sandbox.write(
            u"w.csv"_s, "Identifier,Full name,Grade,Maximum Grade\nParticipant 11,Ana "
                        "Sá,,10\nParticipant 12,Bia Luz,,10\n"
                        "Participant 13,Rui Reis,,10\nParticipant 14,Rui Reis,,10\n"));
        std::vector grades{student(u"Ana Sá"_s, 11, 7)};
        for (const QString &name : {u"ana_sa"_s, u"bia luz"_s, u"Rui Reis"_s, u"Bia"_s})
            grades.push_back({.bot = PlayerRef::fromSubmission({.student = name})});
        worksheet.identify(grades);
        QStringList ids;
        for (const GradeRow &row : grades)
            ids << row.bot.submission()->id;
        QCOMPARE(ids.join(u','), u"11,,12,,"_s);
    }

    /// Since version 4.1 a group's folder has the group's id, which may be some participant's too.
    void aGroupsGradeGoesToItsMembers()
    {
        const QByteArray content =
            "Identifier,Group,Grade,Maximum Grade\nParticipant 1,Team B,@2,10\nParticipant 2,Team "
            "A,@1,10\nParticipant 3,Team A,@1,10\nParticipant 4,Team C,,10\n";
        QCOMPARE(fill(QByteArray(content).replace("@1", "").replace("@2", ""),
                      {student(u"Team A"_s, 1, 1), student(u"Team B"_s, 4, 2)})
                     .content,
                 QByteArray(content).replace("@1", "1.00").replace("@2", "2.00"));
    }

    void whatCannotBeFilledIsRefusedWithItsCause()
    {
        for (const auto &[content, says] :
             {std::pair("ID,Bewertung,Bestwertung\nTeilnehmer/in11,,10\n",
                        "switch to English or Portuguese"),
              {"", "has no columns"},
              {"Identifier,Grade,Scale\nParticipant 11,,\"Bad\nGood\"\n", "not on a scale"},
              {"Identifier,Grade,Maximum Grade\nParticipant 12,,10\n", "another assignment"},
              {"Identifier,Full name,Grade,Maximum Grade\nParticipant 11,Rui Reis,,10\n",
               "another assignment"}}) {
            const Worksheet::Filled filled = fill(content);
            QVERIFY2(filled.content.isEmpty()
                         && filled.notes.front().contains(QLatin1StringView(says)),
                     qPrintable(filled.notes.front()));
        }
    }

    void luckSeldomEarnsAPoint()
    {
        Rng rng(1);
        int lucky = 0;
        for (int match = 0; match < 20'000; ++match) {
            std::array<int, 3> results{};
            for (int round = 0; round < Rubric::rounds; ++round)
                ++results.at(rng.below(3));
            lucky += Rubric::isBeyondLuck(results[0], results[1]) ? 1 : 0;
        }
        QCOMPARE_LE(lucky, 20'000 / 500);
        QVERIFY(Rubric::isBeyondLuck(125, 75) && !Rubric::isBeyondLuck(0, 0));
    }
};

REGISTER_TEST(WorksheetTest)
#include "worksheet_test.moc"
