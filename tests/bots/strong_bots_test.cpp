#include "bots/registry.h"
#include "core/recorded_game.h"
#include "support/moves.h"
#include "support/must.h"
#include "support/strong_bots.h"
#include "support/test_registry.h"

#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

/// A random player with one habit: after 3 losses in 4, they play the move that would have won.
RecordedGame gameWithHabitAfterLoss(int rounds)
{
    Rng rng(3);
    RecordedGame game;
    for (PerSeat<Move> last{}; rounds-- > 0; game.rounds.push_back(last)) {
        const bool reacts =
            beats(game.variant, last[Seat::Two], last[Seat::One]) && rng.below(4) > 0;
        last = {reacts ? counterTo(game.variant, last[Seat::Two]) : rng.pick(movesOf(game.variant)),
                rng.pick(movesOf(game.variant))};
    }
    return game;
}

/// Plays some rounds, and returns the wins minus losses of `bot`.
int leadAgainst(Bot &opponent, Bot &bot, Variant variant, Seed seed, int rounds)
{
    Rng botRng(seed);
    Rng opponentRng(deriveSeed(seed, 1));
    int lead = 0;
    for (int round = 0; round < rounds; ++round) {
        const Move one = bot.choose(botRng);
        const Move two = opponent.choose(opponentRng);
        bot.observe(one, two);
        opponent.observe(two, one);
        lead += payoff(variant, one, two);
    }
    return lead;
}

} // namespace

/// The Mind Reader and the Champion: their forecasts and reasons.
class StrongBotsTest : public QObject
{
    Q_OBJECT

private slots:
    void itsReasonsAddUpToItsForecast_data() { addBothBotsAndVariants(); }
    void itsReasonsAddUpToItsForecast()
    {
        QFETCH(const QByteArray, id);
        QFETCH(const Variant, variant);
        const auto bot = makeStrongBot(id, variant);
        const auto opponent = findBot("history-match")->create({variant});
        for (int round = 0; round < 150; ++round) {
            verifyReasonsAddUp(*bot, variant);
            leadAgainst(*opponent, *bot, variant, round, 1);
        }
    }

    void theMindReaderNamesAPlantedHabitWithTrueCounts()
    {
        RecordedGame game = gameWithHabitAfterLoss(300);
        const auto lost = [&](const PerSeat<Move> &moves) {
            return beats(game.variant, moves[Seat::Two], moves[Seat::One]);
        };
        while (!lost(game.rounds.back()))
            game.rounds.pop_back();
        HitCount truth;
        for (std::size_t round = game.rounds.size() - 1; truth.trials < 20; --round) {
            const PerSeat<Move> &before = game.rounds[round - 1];
            truth.trials += lost(before) ? 1 : 0;
            truth.hits +=
                lost(before)
                        && beats(game.variant, game.rounds[round][Seat::One], before[Seat::Two])
                    ? 1
                    : 0;
        }

        MindReaderBot bot({});
        for (const PerSeat<Move> &round : game.rounds)
            bot.observe(round[Seat::Two], round[Seat::One]);
        const Reason first = must(bot.explain()).reasons().parts.front();
        QCOMPARE(first.topic, Topic::Results);
        QCOMPARE(first.move, counterTo(game.variant, game.rounds.back()[Seat::Two]));
        QCOMPARE(first.habit, (Habit{.action = Habit::Action::BeatFaced, .afterPayoff = -1}));
        QCOMPARE(first.record, truth);
    }

    void theMindReaderNeedsNoWarmUp()
    {
        MindReaderBot bot({});
        QCOMPARE(likeliestMoves(Variant::Classic, must(bot.expect())), moves(u"P"));
        observe(bot, u"SRPSRP", u"RPSRPS");
        QCOMPARE_GT(must(bot.expect())[Move::Rock], 0.5);
    }

    void staysSoundInALongMatch_data() { addBothBotsAndVariants(); }
    void staysSoundInALongMatch()
    {
        QFETCH(const QByteArray, id);
        QFETCH(const Variant, variant);
        const auto bot = makeStrongBot(id, variant);
        const auto rock = findBot("rock")->create({variant});
        QCOMPARE_GT(leadAgainst(*rock, *bot, variant, 1, 4000), 3950);
        const auto cycle = findBot("cycle")->create({variant});
        QCOMPARE_GT(leadAgainst(*cycle, *bot, variant, 1, 500), 400);
    }
};

REGISTER_TEST(StrongBotsTest)
#include "strong_bots_test.moc"
