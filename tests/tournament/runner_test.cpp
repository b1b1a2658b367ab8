#include "support/processes.h"
#include "support/test_registry.h"
#include "support/tournaments.h"
#include "tournament/report.h"
#include "tournament/runner.h"

#include <QBuffer>
#include <QSignalSpy>
#include <QTest>

#include <set>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

QByteArray everyRound(const Played &played)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    CsvWriter writer(buffer);
    for (qint64 game = 0; const MatchRecord &record : played.records)
        writeRounds(writer, ++game, record);
    return buffer.data();
}

} // namespace

class RunnerTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { markChildProcesses(); }

    void everyPairMeetsOnceAGame()
    {
        for (int size = 2; size <= 21; ++size) {
            const Plan plan = planOf(QStringList(size, u"rock"_s));
            const Schedule schedule(plan);
            std::set<std::array<int, 2>> pairs;
            for (qint64 index = 0; index < plan.matchCount(); ++index) {
                const auto pair = schedule.at(index).entrants.values;
                QVERIFY(pair[0] < pair[1] && pair[1] < size);
                pairs.insert(pair);
            }
            QCOMPARE(std::ssize(pairs), size * (size - 1) / 2);
            QCOMPARE(schedule.at(plan.matchCount()).game, 1);
        }
    }

    void theSeedAloneFixesTheResult()
    {
        Plan plan = planOf({u"random"_s, u"reaction-matrix"_s, u"frequency"_s, u"random"_s});
        plan.games = 500;
        plan.rules.count = 20;
        const QByteArray alone = everyRound(runToEnd(plan, 1));
        QVERIFY(everyRound(runToEnd(plan, 7)) == alone);
        plan.seed = 2;
        QVERIFY(everyRound(runToEnd(plan, 1)) != alone);
    }

    void anotherEntrantChangesNoOtherMatch()
    {
        const Standings two = runToEnd(planOf({u"random"_s, u"frequency"_s})).standings;
        const Standings three =
            runToEnd(planOf({u"cycle"_s, u"frequency"_s, u"random"_s})).standings;
        QCOMPARE(three.against(2, 1).sum, two.against(0, 1).sum);
        QCOMPARE(three.against(1, 2).sum, two.against(1, 0).sum);
    }

    void equalPointsShareARankAndNamesakesStayApart()
    {
        const Plan plan =
            planOf({u"rock"_s, u"rock"_s, mockBot("untidy.py"), mockBot("will_not_start")});
        const Played played = runToEnd(plan);
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        CsvWriter writer(buffer);
        writeStandingsCsv(writer, plan, played.standings, played.names,
                          {{}, {}, {{.name = u"Zé"_s}}});
        QCOMPARE(QString::fromUtf8(buffer.data()),
                 u"rank,name,points,won,drawn,lost,forfeits,points_per_round,margin_95,bot,"
                 "student,bot_name\n"
                 "1,'=Zé <b>1</b>,2094,3,0,0,0,2.3267,,untidy.py,,Zé\n"
                 "2,rock (1),0,1,1,1,0,0.0000,,rock,,\n"
                 "2,rock (2),0,1,1,1,0,0.0000,,rock,,\n"
                 "4,will_not_start,-900,0,0,3,3,-1.0000,,will_not_start,,\n"_s);
    }

    void filesOfOneNameAreToldApartByTheirFolders()
    {
        const Plan plan{
            .entrants = {PlayerRef::external(u"/a/bot.py"_s), PlayerRef::external(u"/b/bot.py"_s)}};
        QCOMPARE(entrantNames(plan, {}, Audience::Data),
                 (QStringList{u"bot.py (a/bot.py)"_s, u"bot.py (b/bot.py)"_s}));
    }

    void textStaysTextInASpreadsheet()
    {
        QBuffer buffer;
        buffer.open(QIODevice::WriteOnly);
        CsvWriter csv(buffer);
        for (const QString &name : {u"=1"_s, u"+1"_s, u"-1"_s, u"@a"_s, u"a;=1"_s, u"\"a\",b"_s})
            csv.text(name);
        csv.number(-1).endRow();
        QCOMPARE(buffer.data(), "'=1,'+1,'-1,'@a,\"a;=1\",\"\"\"a\"\",b\",-1\n");
    }

    void onlyANameThatLooksLikeADateIsProtectedAsOne()
    {
        for (const QString &date : {u"March 5"_s, u"5 de MARÇO"_s, u"3pm"_s}) {
            QVERIFY(needsApostrophe(date, CsvStyle::EnglishSheet));
            QVERIFY(!needsApostrophe(date, CsvStyle::Plain));
        }
        for (const QString &name : {u"April"_s, u"Maria 2"_s, u"Turma de 2026"_s})
            QVERIFY(!needsApostrophe(name, CsvStyle::EnglishSheet));
    }

    void pausesAndResumes()
    {
        Plan plan = planOf({u"random"_s, u"rock"_s});
        plan.games = 50;
        Runner runner(plan);
        QSignalSpy finished(&runner, &Runner::finished);
        runner.setPaused(true);
        runner.start();
        // Another runner plays ten times as much meanwhile, and this one then has its say.
        plan.games *= 10;
        QCOMPARE(runToEnd(plan).records.size(), 500);
        QVERIFY(QSignalSpy(&runner, &Runner::progressed).wait());
        QCOMPARE(runner.matchesDelivered(), 0);
        runner.setPaused(false);
        QVERIFY(finished.wait());
        QCOMPARE(runner.matchesDelivered(), 50);
    }

    void stoppingLeavesNoProcess()
    {
        Plan plan = planOf({mockBot("hangs.py"), mockBot("leaves_children.py")});
        plan.timeouts.move = std::chrono::minutes(10);
        Runner runner(plan);
        QSignalSpy finished(&runner, &Runner::finished);
        runner.start();
        QTRY_COMPARE(markedProcessCount(), 4 + 2 * helpersPerBot());
        runner.stop();
        QVERIFY(finished.wait());
        QCOMPARE(finished.front().front().toBool(), false);
        QCOMPARE(markedProcessCount(), 0);
    }
};

REGISTER_TEST(RunnerTest)
#include "runner_test.moc"
