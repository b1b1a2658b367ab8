#include "core/match.h"
#include "support/moves.h"
#include "support/sandbox.h"
#include "support/test_registry.h"

#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

MatchRules bestOf(int count)
{
    return {.length = Length::BestOf, .count = count};
}

} // namespace

class MatchTest : public QObject
{
    Q_OBJECT

private slots:
    void streakScoresMatchTheReference()
    {
        const QString table = QString::fromUtf8(readFile(dataPath(u"streak-scores.csv"_s)));
        const QStringList rows = table.trimmed().split(u'\n').mid(1);
        QCOMPARE(rows.size(), 40);
        for (const QString &row : rows) {
            const QStringList cells = row.trimmed().split(u',');
            const Match match = played({.scoring = Scoring::Streak}, cells[0], cells[1]);
            QCOMPARE(match.tally(Seat::One).score, cells[2].toInt());
            QCOMPARE(match.tally(Seat::Two).score, cells[3].toInt());
        }
    }

    void starsGrowWithAStreakAndGoWithATie()
    {
        const Match match = played({.scoring = Scoring::Streak}, u"RRRRRRR", u"SSSSRSP");
        std::vector<int> stars;
        for (const Round &round : match.rounds())
            stars.push_back(round.stars);
        QCOMPARE(stars, (std::vector{0, 1, 2, 2, 0, 0, 0}));
        QCOMPARE(match.tally(Seat::One).longestStreak, 4);
        QCOMPARE(played({}, u"RRR", u"SSS").stars(Seat::One), 0);
    }

    void aTieScoresForNobody()
    {
        for (const Scoring scoring : {Scoring::Simple, Scoring::Streak}) {
            const Match match =
                played({.variant = Variant::Spock, .scoring = scoring}, u"RPSLK", u"RPSLK");
            QCOMPARE(match.tally(Seat::One), Tally{});
            QCOMPARE(match.tally(Seat::Two), Tally{});
            QCOMPARE(match.ties(), 5);
        }
    }

    void aTiedRoundIsNotATiedMatch()
    {
        QVERIFY(!played(bestOf(1), u"R", u"R").result());
        const MatchRules twoRounds{.length = Length::Rounds, .count = 2};
        QCOMPARE(played(twoRounds, u"RR", u"SR").result(), Outcome::OneWins);
    }

    void bestOfNeedsMoreThanHalf()
    {
        QVERIFY(!played(bestOf(3), u"R", u"S").isOver());
        QVERIFY(!played(bestOf(5), u"RR", u"SS").isOver());
        QCOMPARE(played(bestOf(5), u"RRRRR", u"SRSRS").result(), Outcome::OneWins);
    }

    void bestOfGoesOnWhileTheOtherCanDrawLevel()
    {
        QVERIFY(!played(bestOf(4), u"RR", u"SS").isOver());
        QVERIFY(!played(bestOf(4), u"RRR", u"SSP").isOver());
        QCOMPARE(played(bestOf(4), u"RRRR", u"SSPP").result(), Outcome::Tie);
    }

    void bestOfEndsExactlyWhenItIsSettled()
    {
        Rng rng(1);
        for (int trial = 0; trial < 2000; ++trial) {
            const int count = 1 + static_cast<int>(rng.below(12));
            Match match(bestOf(count));
            bool isSettled = false;
            while (!isSettled) {
                QVERIFY(!match.isOver());
                match.play(Move::Rock, rng.pick(movesOf(Variant::Classic)));
                const int one = match.tally(Seat::One).wins;
                const int two = match.tally(Seat::Two).wins;
                const int left = count - one - two;
                isSettled = left == 0 || std::abs(one - two) > left;
            }
            QVERIFY(match.isOver());
        }
    }

    void bestOfAlwaysScoresSimply()
    {
        MatchRules rules = bestOf(7);
        rules.scoring = Scoring::Streak;
        const Match match = played(rules, u"RRR", u"SSS");
        QCOMPARE(match.tally(Seat::One).score, 3);
        QCOMPARE(match.tally(Seat::Two).score, 0);
    }

    void aFixedLengthGoesByScoreNotByWins()
    {
        const MatchRules rules{.length = Length::Rounds, .count = 10, .scoring = Scoring::Streak};
        const Match match = played(rules, u"RRRRRRRRRR", u"SSSPRPRPRP");
        QVERIFY(match.tally(Seat::One).wins < match.tally(Seat::Two).wins);
        QCOMPARE(match.result(), Outcome::OneWins);
    }

    void freePlayEndsWhenAsked()
    {
        Match match = played({}, u"RR", u"SP");
        QVERIFY(!match.result());
        match.end();
        QCOMPARE(match.result(), Outcome::Tie);
    }

    void endlessTiesStopAtTheLimit()
    {
        for (const Length length : {Length::BestOf, Length::Rounds, Length::Free}) {
            Match match({.length = length, .count = 2 * maxRounds});
            while (!match.isOver())
                match.play(Move::Rock, Move::Rock);
            QCOMPARE(match.roundCount(), 100'000);
            QCOMPARE(match.result(), Outcome::Tie);
        }
    }

    void refusesImpossibleRounds()
    {
        QVERIFY_THROWS_EXCEPTION(std::logic_error, played({}, u"L", u"R"));
        QVERIFY_THROWS_EXCEPTION(std::logic_error, played(bestOf(1), u"RR", u"SS"));
    }
};

REGISTER_TEST(MatchTest)
#include "match_test.moc"
