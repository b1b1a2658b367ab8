#include "support/command_line.h"
#include "support/sandbox.h"
#include "support/test_registry.h"
#include "support/tournaments.h"
#include "support/zips.h"

using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// Who is who when more submissions come, and what a forfeit is worth.
class StudentsTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_files;
    QString m_class;

    [[nodiscard]] QString download(const QByteArray &student, int id, const QByteArray &file) const
    {
        return m_files->write(u"late-%1.zip"_s.arg(id),
                              zipOf({{moodleFolder(student, id) + file, pythonBot("scissors")}}));
    }

    static Run play(const QStringList &arguments)
    {
        return run(u"tournament --rounds 10 --seed 1 --format csv \"%1\""_s.arg(
            arguments.join(u"\" \""_s)));
    }

    /// "STUDENT: FILE", sorted.
    static QStringList entrantsOf(const Run &result)
    {
        QStringList entrants;
        for (const QString &row : result.output.trimmed().split(u'\n').mid(1))
            entrants << row.section(u',', 10, 10) + u": "_s + row.section(u',', 9, 9);
        entrants.sort();
        return entrants;
    }

private slots:
    void init()
    {
        usePlainEnvironment();
        m_files = std::make_unique<Sandbox>();
        m_class =
            m_files->write(u"class.zip"_s,
                           zipOf({{moodleFolder("Lia Prado", 101) + "a.py", pythonBot("rock")},
                                  {moodleFolder("Davi Rocha", 102) + "b.py", pythonBot("paper")}}));
    }

    void aNamesakeWithAnotherIdIsAnotherStudent()
    {
        const QString kept = m_files->path(u"kept"_s);
        play({m_class, u"--keep"_s, kept});
        const QString namesake = download("Lia Prado", 207, "c.py");
        const Run result = play({m_class, namesake, u"--keep"_s, kept});
        QCOMPARE(entrantsOf(result), (QStringList{u"Davi Rocha: b.py"_s, u"Lia Prado (101): a.py"_s,
                                                  u"Lia Prado (207): c.py"_s}));
        QVERIFY2(result.errors.contains(u"last run: 1. Played now: 2."), qPrintable(result.errors));
        QCOMPARE(result.output, play({m_class, namesake}).output);
    }

    void aLateSubmissionReplacesThatOfItsId_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        const QByteArray bot = pythonBot();
        QTest::newRow("a download")
            << u"late.zip"_s << zipOf({{moodleFolder("Lia Prado", 101) + "d.py", bot}});
        QTest::newRow("a zip with Moodle's name")
            << u"Lia Prado_101_assignsubmission_file.zip"_s << zipOf({{"d.py", bot}});
        QTest::newRow("a file with Moodle's name")
            << u"Lia Prado_101_assignsubmission_file_d.py"_s << bot;
        QTest::newRow("a zip with the id") << u"Lia Prado (101).zip"_s << zipOf({{"d.py", bot}});
        QTest::newRow("a file with the id") << u"Lia Prado (101) - d.py"_s << bot;
    }

    void aLateSubmissionReplacesThatOfItsId()
    {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, content);
        const Run result =
            play({m_class, download("Lia Prado", 207, "c.py"), m_files->write(name, content)});
        QCOMPARE(entrantsOf(result), (QStringList{u"Davi Rocha: b.py"_s, u"Lia Prado (101): d.py"_s,
                                                  u"Lia Prado (207): c.py"_s}));
    }

    void lateWorkGoesToTheStudentWhoseNameItBears()
    {
        const QByteArray bot = pythonBot();
        const QStringList wanted{u"Davi Rocha: b.py"_s, u"Lia Prado: Lia Prado.py"_s};
        m_files->write(u"folder/Lia Prado.py"_s, bot);
        for (const QString &late :
             {m_files->write(u"late.zip"_s, zipOf({{"Lia Prado.py", bot}})),
              m_files->write(u"wrapped.zip"_s, zipOf({{"late/Lia Prado.py", bot}})),
              m_files->write(u"small.zip"_s, zipOf({{"lia prado/Lia Prado.py", bot}})),
              m_files->path(u"folder"_s)})
            QCOMPARE(entrantsOf(play({m_class, late})).join(u'|').toLower(),
                     wanted.join(u'|').toLower());

        m_files->write(u"Lia Prado/d.py"_s, bot);
        QCOMPARE(entrantsOf(play({m_class, m_files->path(u"Lia Prado"_s)})),
                 (QStringList{u"Davi Rocha: b.py"_s, u"Lia Prado: d.py"_s}));

        m_files->write(u"mixed/Lia Prado - d.py"_s, bot);
        m_files->write(u"mixed/Rui Sá.py"_s, bot);
        for (const QString &late : {m_files->write(u"mixed.zip"_s, zipOf({{"Lia Prado - d.py", bot},
                                                                          {"Rui Sá.py", bot}})),
                                    m_files->path(u"mixed"_s)})
            QCOMPARE(
                entrantsOf(play({m_class, late})),
                (QStringList{u"Davi Rocha: b.py"_s, u"Lia Prado: d.py"_s, u"Rui Sá: Rui Sá.py"_s}));

        // This could be a new student's work as well.
        const Run refused =
            play({m_class, m_files->write(u"Late Work.zip"_s, zipOf({{"Lia Prado.py", bot}}))});
        QCOMPARE(refused.status, 2);
        QVERIFY2(refused.errors.contains(u"whose each file is"), qPrintable(refused.errors));
    }

    void aStudentWhoseNameChangedIsStillOneStudent()
    {
        QCOMPARE(entrantsOf(play({m_class, download("Lia Reis", 101, "c.py")})),
                 (QStringList{u"Davi Rocha: b.py"_s, u"Lia Reis: c.py"_s}));
    }

    void aNameWithNoIdIsNeverGuessedAt()
    {
        const QString late = m_files->write(u"Lia Prado - d.py"_s, pythonBot());
        QCOMPARE(entrantsOf(play({m_class, late})),
                 (QStringList{u"Davi Rocha: b.py"_s, u"Lia Prado: d.py"_s}));

        const Run refused = play({m_class, download("Lia Prado", 207, "c.py"), late});
        QCOMPARE(refused.status, 2);
        QVERIFY2(refused.errors.contains(u"Lia Prado (101), Lia Prado (207)"),
                 qPrintable(refused.errors));
    }

    void lateWorkThatCannotPlayLeavesTheBot()
    {
        for (const char *file : {"report.pdf", "broken.zip"}) {
            const QByteArray folder = moodleFolder("Lia Prado", 101);
            const Run result = play(
                {m_class, m_files->write(u"late.zip"_s, zipOf({{folder + file, "PK\3\4 text"}}))});
            QCOMPARE(result.output, play({m_class}).output);
            QVERIFY2(result.errors.contains(u"Lia Prado keeps their earlier bot")
                         && result.errors.contains(QLatin1StringView(file))
                         && !result.errors.contains(u"replaces"),
                     qPrintable(result.errors));
        }
    }

    void outputBesideTheStudentsIsNoStudent()
    {
        m_files->write(u"class/Ana/a.py"_s, pythonBot());
        m_files->write(u"class/Bia/b.py"_s, pythonBot());
        const QString folder = m_files->path(u"class"_s);
        QStringList arguments{folder};
        for (const QString &option : {u"report"_s, u"keep"_s, u"log"_s})
            arguments << u"--"_s + option << folder + u'/' + option;
        play(arguments);
        QCOMPARE(entrantsOf(play(arguments)), (QStringList{u"Ana: a.py"_s, u"Bia: b.py"_s}));
    }

    void aForfeitIsWorthLosingEveryRound_data()
    {
        QTest::addColumn<QString>("scoring");
        QTest::addColumn<QString>("lastRow");
        QTest::newRow("streak") << u"streak"_s << u"2,Mock,-10,0,0,1,1,"_s;
        QTest::newRow("simple") << u"simple"_s << u"2,Mock,0,0,0,1,1,"_s;
    }

    void aForfeitIsWorthLosingEveryRound()
    {
        QFETCH(const QString, scoring);
        QFETCH(const QString, lastRow);
        const QString bot =
            m_files->write(u"bot.py"_s, mockPython("moves = iter(['paper'] * 8)", "next(moves)"));
        const QString output = play({bot, u"rock"_s, u"--scoring"_s, scoring}).output;
        QVERIFY2(output.section(u'\n', 2).startsWith(lastRow), qPrintable(output));
    }
};

REGISTER_TEST(StudentsTest)
#include "students_test.moc"
