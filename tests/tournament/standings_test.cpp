#include "analysis/move_log.h"
#include "support/coverage.h"
#include "support/must.h"
#include "support/test_registry.h"
#include "support/tournaments.h"
#include "tournament/report.h"

#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

MatchRecord scoredMatch(int one, int two, int pointsOfOne, int pointsOfTwo)
{
    MatchRecord record{.pairing = {{one, two}}};
    record.sides[Seat::One].score = pointsOfOne;
    record.sides[Seat::Two].score = pointsOfTwo;
    return record;
}

/// "1:C 2:A", with entrant 0 as A.
QString ranksAfter(const Plan &plan, const std::vector<MatchRecord> &matches)
{
    Standings standings(plan);
    for (const MatchRecord &record : matches)
        standings.add(record);
    QStringList ranks;
    for (const Standing &row : standings.ranked())
        ranks << QString::number(row.rank) + u':' + QChar(u'A' + row.entrant);
    return ranks.join(u' ');
}

} // namespace

class StandingsTest : public QObject
{
    Q_OBJECT

private slots:
    void winsRankBeforePointsAndADrawIsNoWin()
    {
        Plan plan = planOf(QStringList(5, u"rock"_s));
        // A wins big once, B narrowly twice, C narrowly once, and D and E only draw.
        const std::vector matches{scoredMatch(0, 2, 500, 0), scoredMatch(0, 1, 0, 1),
                                  scoredMatch(1, 2, 1, 0),   scoredMatch(1, 2, 0, 9),
                                  scoredMatch(3, 4, 50, 50), scoredMatch(3, 4, 50, 50),
                                  scoredMatch(3, 4, 50, 50)};
        QCOMPARE(ranksAfter(plan, matches), u"1:A 2:D 2:E 4:C 5:B"_s);
        QVERIFY(!StandingsText::summary(plan).contains(u"wins"));
        plan.rankBy = RankBy::Wins;
        QCOMPARE(ranksAfter(plan, matches), u"1:B 2:A 3:C 4:D 4:E"_s);
        QVERIFY(StandingsText::summary(plan).contains(u"ranked by wins"));
        QVERIFY(StandingsText::summary(plan).contains(u"A draw does not count"));
    }

    void theMarginAppearsWithTheGamesThatTheSummaryAsksFor()
    {
        for (const auto &[entrants, needed] : {std::pair{2, 20}, {4, 7}, {5, 5}, {30, 2}}) {
            Plan plan = planOf(QStringList(entrants, u"rock"_s));
            plan.rules.count = 5;
            plan.games = needed - 1;
            QVERIFY(!runToEnd(plan).standings.ranked().front().margin);
            QVERIFY(StandingsText::summary(plan).contains(u"at least %1 games"_s.arg(needed)));
            plan.games = needed;
            // Every match was the same, which does not prove that the next one would be.
            QVERIFY(must(runToEnd(plan).standings.ranked().front().margin) > 0);
            QVERIFY(StandingsText::summary(plan).contains(u"95%"));
        }
    }

    void botsThatRememberGetNoMargin()
    {
        Plan plan = planOf({u"random"_s, u"rock"_s});
        plan.games = 30;
        plan.keepsJavaPlayers = true;
        QVERIFY(!runToEnd(plan).standings.ranked().front().margin);
        QVERIFY(StandingsText::summary(plan).contains(u"cannot be measured"));
    }

    void intervalsHoldTheTrueValue_data()
    {
        QTest::addColumn<QString>("bots");
        QTest::addColumn<double>("forfeitShare");
        QTest::addColumn<double>("paperShare");
        QTest::newRow("locked in") << u"copycat beat-last frequency rock cycle"_s << 0.0 << 0.0;
        QTest::newRow("rare forfeits") << u"beat-last rock random"_s << 0.02 << 0.0;
        QTest::newRow("rare wins") << u"rock"_s << 0.0 << 0.05;
    }

    void intervalsHoldTheTrueValue()
    {
        QFETCH(const QString, bots);
        QFETCH(const double, forfeitShare);
        QFETCH(const double, paperShare);
        Plan plan = planOf(bots.split(u' '));
        if (paperShare > 0)
            plan.entrants << rarelyPaper(paperShare);
        plan.rules.count = 60;
        plan.games = 300;
        const MatchPool pool(plan, forfeitShare);
        for (const int games : {must(gamesForMargin(plan)), 40, 150})
            QCOMPARE_GE(pool.coverage(games, 1000).shown, 0.94);
    }

    void withManyGamesTheIntervalIsNoWiderThanItMustBe()
    {
        Plan plan = planOf({u"random"_s, u"rock"_s});
        plan.rules.count = 10;
        plan.games = 500;
        const double coverage = MatchPool(plan).coverage(2000, 500).shown;
        QCOMPARE_GE(coverage, 0.93);
        QCOMPARE_LE(coverage, 0.985);
    }

    void theBandOfLuckHoldsARandomPlayersLead()
    {
        for (const Variant variant : allVariants) {
            const double tie = chanceLevel(variant);
            constexpr int longest = 1000;
            std::vector<double> chances(2 * longest + 3); // Of each lead, with 0 in the middle.
            chances[longest + 1] = 1;
            for (int rounds = 1; rounds <= longest; ++rounds) {
                const std::vector<double> before = chances;
                const double band = MoveLog(variant).chanceLeadBound(rounds);
                double held = 0;
                for (int lead = -rounds; lead <= rounds; ++lead) {
                    const int at = longest + 1 + lead;
                    chances[at] =
                        tie * before[at] + (1 - tie) / 2 * (before[at - 1] + before[at + 1]);
                    held += std::abs(lead) <= band ? chances[at] : 0;
                }
                if (rounds >= 20)
                    QCOMPARE_GE(held, rounds == longest ? 0.948 : 0.93);
            }
        }
    }
};

REGISTER_TEST(StandingsTest)
#include "standings_test.moc"
