#include "bots/reaction_matrix_bot.h"
#include "bots/registry.h"
#include "support/moves.h"
#include "support/test_registry.h"

#include <QTest>

#include <set>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

std::set<Move> choices(const Bot &bot)
{
    std::set<Move> seen;
    Rng rng(1);
    for (int draw = 0; draw < 200; ++draw)
        seen.insert(bot.choose(rng));
    return seen;
}

/// Feeds the bot rounds in which it plays rock, so that `replies` are counted in the row in use.
void teach(Bot &bot, const QString &replies)
{
    observe(bot, QString(replies.size() + 1, u'R'), QString(u'R' + replies));
}

Explanation explanationFrom(const Bot &bot)
{
    return bot.explain().value_or(Explanation{});
}

} // namespace

class ReactionMatrixTest : public QObject
{
    Q_OBJECT

private slots:
    void countsRepliesToItsPreviousMove()
    {
        ReactionMatrixBot bot({});
        observe(bot, u"RPRS", u"SPSP");
        Reactions expected;
        expected.counts[Move::Rock][Move::Paper] = 2;
        expected.counts[Move::Paper][Move::Scissors] = 1;
        expected.cue = Move::Scissors;
        QCOMPARE(explanationFrom(bot).reactions(), expected);
        QCOMPARE(explanationFrom(bot).forecast, (Forecast{1. / 3, 1. / 3, 1. / 3}));
    }

    void exploresForExactlyThirtyRounds()
    {
        ReactionMatrixBot bot({});
        for (int round = 1; round <= 30; ++round) {
            QCOMPARE(choices(bot).size(), 3U);
            QCOMPARE(explanationFrom(bot).tactic, Tactic::Explore);
            observe(bot, u"R", u"R");
        }
        QCOMPARE(choices(bot), std::set{Move::Paper});
    }

    void playsTheSafestMoveNotTheMostProfitable()
    {
        ReactionMatrixBot bot({.warmUp = 0});
        teach(bot, u"RRRPPPPPSS"_s);
        QCOMPARE(explanationFrom(bot).forecast, (Forecast{0.3, 0.5, 0.2}));
        QCOMPARE(explanationFrom(bot).tactic, Tactic::Safest);
        QCOMPARE(choices(bot), std::set{Move::Paper});
    }

    void amongSafeMovesPrefersToWin()
    {
        ReactionMatrixBot bot({.warmUp = 0});
        teach(bot, u"SSS"_s);
        QCOMPARE(explanationFrom(bot).tactic, Tactic::Strongest);
        QCOMPARE(choices(bot), std::set{Move::Rock});
    }

    void drawsLotsBetweenEqualMoves()
    {
        ReactionMatrixBot bot({.variant = Variant::Spock, .warmUp = 0});
        QCOMPARE(choices(bot).size(), 5U);
        teach(bot, u"RRR"_s);
        QCOMPARE(explanationFrom(bot).tactic, Tactic::RandomTieBreak);
        QCOMPARE(choices(bot), (std::set{Move::Paper, Move::Spock}));
    }

    void neverTakesAnAvoidableRisk()
    {
        Rng rng(2);
        for (const Variant variant : allVariants) {
            ReactionMatrixBot bot({.variant = variant, .warmUp = 0});
            for (int round = 0; round < 2000; ++round) {
                const Explanation explanation = explanationFrom(bot);
                const Move own = bot.choose(rng);
                QVERIFY(std::ranges::count(explanation.candidates, own) == 1);
                for (const Move other : movesOf(variant)) {
                    QVERIFY(riskOf(variant, explanation.forecast, own)
                            <= riskOf(variant, explanation.forecast, other) + 1e-12);
                }
                bot.observe(own, rng.pick(movesOf(variant)));
            }
        }
    }

    void beatsSomeoneWhoCountersItsLastMove()
    {
        for (const Variant variant : allVariants) {
            SeededBot bot(findBot(reactionMatrixId)->create({variant}), Seat::Two, 3);
            Match match({.variant = variant});
            Move next = Move::Rock;
            while (match.roundCount() < 300) {
                match.play(next, bot.nextMove());
                bot.observe(match.rounds().back());
                next = counterTo(variant, match.rounds().back().moves[Seat::Two]);
            }
            QVERIFY(match.tally(Seat::Two).wins >= 270);
        }
    }
};

REGISTER_TEST(ReactionMatrixTest)
#include "reaction_matrix_test.moc"
