#include "support/processes.h"
#include "support/sandbox.h"
#include "support/test_registry.h"
#include "support/tournaments.h"
#include "text/error.h"
#include "text/language.h"
#include "tournament/class_report.h"

#include <QRegularExpression>
#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

/// A bot in Python that announces `name`, and runs `turn` whenever it is asked for a move.
QByteArray pythonBotThat(const QByteArray &name, const QByteArray &turn)
{
    return "import sys\nasked = 0\nfor line in sys.stdin:\n"
           "    if line.startswith('rps'): print('ready "
           + name
           + "', flush=True)\n    elif line.startswith('move'):\n        asked += 1\n        "
           + turn + "\n";
}

PlayerRef entryWithoutBot(const QString &student, const QString &files = {})
{
    return PlayerRef::fromSubmission(
        {.student = student,
         .source = u"/class.zip"_s,
         .problem = Fault{.kind = Fault::Kind::NoBot, .quote = files}});
}

} // namespace

class ClassReportTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { markChildProcesses(); }

    void init()
    {
        m_translator.install(Language::English);
        QDir(out()).removeRecursively();
    }

    void theSheetListsStudentsByNameAndThenTheOthers()
    {
        Plan plan = planOf({u"rock"_s});
        plan.entrants << entry(u"Zeca"_s, pythonBotThat("=Paper", "print('paper', flush=True)"))
                      << entryWithoutBot(u"Érica"_s, u"essay.pdf, notes.txt"_s)
                      << entry(u"bia"_s, pythonBotThat("Quitter", "sys.exit(3)"));
        plan.rules = {.length = Length::Rounds, .count = 10};
        QCOMPARE(save(plan), out(u"grades.csv"_s));
        const QStringList lines = read(u"grades.csv"_s).trimmed().split(u'\n');
        QCOMPARE(lines.size(), 5);
        QCOMPARE(lines[0], u"student,file,bot_name,status,rank,class_rank,points,matches,won,drawn,"
                           "lost,forfeits,match_win_share,round_win_share,points_per_round,"
                           "margin_95,role,page,problem,student_id,grade,same_as,won_by_forfeit"_s);
        QVERIFY(lines[1].startsWith(u"bia,bot.py,Quitter,forfeits,3,2,0,3,0,0,3,"));
        QVERIFY(lines[1].contains(u"exited with status 3"));
        QVERIFY(lines[2].startsWith(u"Érica,,,no-bot,3,2,0,3,0,0,3,3,"));
        QCOMPARE(lines[3], u"Zeca,bot.py,'=Paper,ok,1,1,30,3,3,0,0,0,1.0000,1.0000,1.0000,,student,"
                           "Zeca.html,,,,,2"_s);
        QCOMPARE(
            lines[4],
            u",rock,,ok,2,,20,3,2,0,1,0,0.6667,0.0000,0.6667,,built-in,Always-Rock.html,,,,,2"_s);
        QVERIFY(read(u"Érica.html"_s).contains(u"essay.pdf, notes.txt"));
        QVERIFY(read(u"Zeca.html"_s).contains(u"<b>1 of 4</b><small>1 of 3 in the class"));
    }

    void aPageShowsItsOwnErrorsOnceAndNobodyElses()
    {
        Plan plan = planOf({u"rock"_s});
        for (const QByteArray &name : {"Ana"_ba, "Rui"_ba}) {
            plan.entrants << entry(QString::fromUtf8(name),
                                   pythonBotThat("Bot", "print('debug-" + name
                                                            + "', file=sys.stderr); "
                                                              "raise ValueError('secret-"
                                                            + name + "')"));
        }
        plan.games = 3;
        save(plan);

        const QString page = read(u"Ana.html"_s);
        QVERIFY(page.contains(u"ValueError: secret-Ana"));
        QCOMPARE(page.count(u"<pre>debug-Ana"_s), 1);
        QVERIFY(page.contains(u"In 6 matches"));
        QVERIFY(!page.contains(u"Rui"));
        QVERIFY(!read(u"Always-Rock.html"_s).contains(u"secret-"));
    }

    void aCompilersOutputIsShownFromItsStart()
    {
        const Plan plan{.entrants = {entryWithoutBot(u"Ana"_s), entryWithoutBot(u"Rui"_s)}};
        const QString output = "first error\n"_L1 + u"note\n"_s.repeated(200) + "last error"_L1;
        const Roster roster{{{.fault = Fault{.kind = Fault::Kind::CompileError}, .log = output}},
                            {{.fault = Fault{.kind = Fault::Kind::NoNode}}}};
        ClassReport(plan).save(out(), roster, CsvStyle::Plain);
        QVERIFY(read(u"Ana.html"_s).contains(output));
        QVERIFY(read(u"Ana.html"_s).contains(u"not finished"));
        QVERIFY(read(u"grades.csv"_s).contains(u"Ana,,,does-not-compile,"));
        QVERIFY(read(u"grades.csv"_s).contains(u"Rui,,,missing-tool,"));
    }

    void studentsTextStaysText()
    {
        const QString markup = u"</title></pre><script>%1 %5 &amp; \"\u202e\x1b"_s;
        Plan plan{.entrants = {entry(markup, {}), entryWithoutBot(u"Rui"_s, markup)}};
        plan.entrants[0] = plan.entrants[0].withFile(markup);
        ClassReport report(plan);
        MatchRecord record{.pairing = {{0, 1}}};
        const Fault fault{.kind = Fault::Kind::InvalidAnswer, .round = 1, .quote = markup};
        record.sides[Seat::One] = {.fault = fault, .log = markup + QChar(0xd800)};
        report.add(record);
        report.save(out(), {{{.name = markup + u'!'}}, {{.fault = fault, .log = markup}}},
                    CsvStyle::Plain);

        static const QRegularExpression active(
            u"<script|<img|<link|href=|src=|url\\(|\u202e|\x1b"_s);
        QCOMPARE(pages().size(), 2);
        for (const QString &name : pages()) {
            const QString page = read(name);
            QVERIFY(!page.contains(active));
            QVERIFY(page.count(u"&lt;script&gt;%1 %5 &amp;amp; &quot;"_s) >= 2);
            QCOMPARE(page.count(u"</title>"_s), 1);
            QVERIFY(page.contains(u"default-src 'none'") && page.contains(u"@media print"));
        }
    }

    void everyEntrantGetsAPortableFileOfItsOwn()
    {
        Plan plan;
        for (const QString &name :
             {u"Ana"_s, u"ANA"_s, u"ana."_s, u"Ana 2"_s, u"../../up"_s, u"C:\\a*?\"<>|"_s, u"NUL"_s,
              u"com1"_s, u"..."_s, u"🙂"_s, u"José"_s, u"Jose\u0301"_s, u"𠀀"_s.repeated(300)})
            plan.entrants << entryWithoutBot(name);
        save(plan);

        static const QRegularExpression portable(
            uR"(^(?!(nul|com1)\.)[\p{L}\d][\p{L}\d-]*\.html$)"_s);
        QSet<QString> folded;
        for (const QString &name : pages()) {
            QVERIFY2(name.toLower().contains(portable), qPrintable(name));
            QVERIFY(read(u"grades.csv"_s).contains(u',' + name + u','));
            folded << name.toCaseFolded();
        }
        QCOMPARE(folded.size(), plan.size());
    }

    void savingAgainReplacesOnlyItsOwnFiles()
    {
        const Plan plan{.entrants = {entryWithoutBot(u"Ana"_s), entryWithoutBot(u"Rui"_s)}};
        m_folder.write(u"out/Ana.html"_s, "mine");
        save(plan, CsvStyle::PortugueseSheet);
        QCOMPARE(save(plan), out(u"grades.csv"_s));
        QCOMPARE(pages(), (QStringList{u"Ana-2.html"_s, u"Ana.html"_s, u"Rui.html"_s}));
        QCOMPARE(read(u"Ana.html"_s), u"mine"_s);

        const QByteArray graded =
            readFile(out(u"grades.csv"_s)).replace("problem", "problem,remark");
        m_folder.write(u"out/grades.csv"_s, graded);
        QCOMPARE(save(plan), out(u"grades-2.csv"_s));
        QCOMPARE(readFile(out(u"grades.csv"_s)), graded);
    }

    void aPageThatLeftTheReportGoesUnlessSomebodyChangedIt()
    {
        save({.entrants = {entryWithoutBot(u"Ana"_s), entryWithoutBot(u"bia"_s),
                           entryWithoutBot(u"Rui"_s)}});
        m_folder.write(u"out/Rui.html"_s, readFile(out(u"Rui.html"_s)) + "Well done");
        QVERIFY(QFile::copy(out(u"Ana.html"_s), out(u"copy.html"_s)));

        save({.entrants = {entryWithoutBot(u"Ana (1)"_s), entryWithoutBot(u"Ana (2)"_s)}});
        QCOMPARE(pages(),
                 (QStringList{u"Ana-1.html"_s, u"Ana-2.html"_s, u"Rui.html"_s, u"copy.html"_s}));
        QVERIFY(read(u"grades.csv"_s).contains(u"Ana-2.html"));
    }

    void aFailureNamesTheFolderAndCancellingWritesNothing()
    {
        const ClassReport report(planOf({u"rock"_s, u"cycle"_s}));
        const Progress cancelsHalfway([](double share) { return share < 0.5; });
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 report.save(out(), {}, CsvStyle::Plain, cancelsHalfway));
        QVERIFY(!QFileInfo::exists(out()));

        QString message;
        try {
            report.save(m_folder.write(u"taken"_s, "a file"), {}, CsvStyle::Plain);
        } catch (const Error &error) {
            message = error.message;
        }
        QVERIFY2(message.contains(u"taken': "), qPrintable(message));
    }

    void aPageSaysHowTheBotCouldBeRead()
    {
        const Plan plan = planOf({u"copycat"_s, u"rock"_s, u"cycle"_s, u"random"_s});
        save(plan);
        const auto sharesAfter = [this](const QString &page, const QString &situation) {
            const QString row =
                read(page).section(situation + "</th>"_L1, 1).section(u"<td class='number"_s, 0, 0);
            return QString(row).replace(QRegularExpression(u"<[^>]*>"_s), u" "_s).simplified();
        };
        QVERIFY(read(u"Copycat.html"_s).contains(u"your bot copied the opponent's last move"));
        QCOMPARE(sharesAfter(u"Copycat.html"_s, u"After facing Scissors"_s), u"0% 0% 100%"_s);
        QCOMPARE(sharesAfter(u"Cycle.html"_s, u"After playing Rock"_s), u"0% 100% 0%"_s);
        QVERIFY(read(u"Random.html"_s).contains(u"No tell was found"));

        m_translator.install(Language::Portuguese);
        save(plan);
        QVERIFY(read(u"Ciclo.html"_s).contains(u"<html lang=\"pt-BR\">"));
    }

    void aMillionGamesKeepABoundedRecord()
    {
        const Plan plan = planOf({u"rock"_s, u"rock"_s, u"rock"_s});
        EntrantRecord record(plan);
        MatchRecord match{.pairing = {{0, 1}}, .moves = {{Move::Rock, Move::Paper}}};
        for (int game = 0; game < maxGamesPerPair; ++game) {
            match.sides[Seat::One].fault = Fault{.kind = Fault::Kind::Exited, .number = game};
            record.add(match, Seat::One);
        }
        QCOMPARE(record.rounds().lost, maxGamesPerPair);
        QCOMPARE(record.moves().rounds(), EntrantRecord::maxStudiedRounds / 2);
        QCOMPARE(record.forfeits().size(), EntrantRecord::usualForfeitGroups);

        // Another opponent, and another kind of fault, still find room.
        match.pairing.entrants[Seat::Two] = 2;
        match.sides[Seat::One].fault = Fault{.kind = Fault::Kind::Timeout};
        record.add(match, Seat::One);
        QCOMPARE(record.against(2).studiedRounds, 1);
        QCOMPARE(record.forfeits().back().fault.kind, Fault::Kind::Timeout);
    }

private:
    PlayerRef entry(const QString &student, const QByteArray &code)
    {
        const QString folder = QString::number(++m_entries);
        m_folder.write(folder + "/bot.py"_L1, code);
        return PlayerRef::fromSubmission({.student = student,
                                          .source = u"/class.zip"_s,
                                          .file = u"bot.py"_s,
                                          .folder = m_folder.path(folder)});
    }

    QString save(const Plan &plan, CsvStyle style = CsvStyle::Plain)
    {
        const Played played = runToEnd(plan);
        ClassReport report(plan);
        for (const MatchRecord &record : played.records)
            report.add(record);
        return report.save(out(), played.roster, style).sheet;
    }

    [[nodiscard]] QString out(const QString &name = {}) const
    {
        return QDir(m_folder.path(u"out"_s)).filePath(name);
    }

    [[nodiscard]] QString read(const QString &name) const
    {
        return QString::fromUtf8(readFile(out(name)));
    }

    [[nodiscard]] QStringList pages() const
    {
        return QDir(out()).entryList({u"*.html"_s}, QDir::Files, QDir::Name);
    }

    Sandbox m_folder;
    Translator m_translator;
    int m_entries = 0;
};

REGISTER_TEST(ClassReportTest)
#include "class_report_test.moc"
