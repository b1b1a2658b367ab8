#include "support/strong_bots.h"
#include "support/test_registry.h"

#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;

namespace {

double limitOf(const QByteArray &id, int rounds)
{
    const LossLimit limit = id == "champion" ? ChampionBot::lossLimit : MindReaderBot::lossLimit;
    return limit.base + limit.perRound * rounds;
}

/// The probability that `move` has this payoff against a bot that plays with these chances.
double chanceOf(int result, Variant variant, Move move, const Forecast &chances)
{
    double sum = 0;
    for (const Move faced : movesOf(variant))
        sum += payoff(variant, move, faced) == result ? chances[faced] : 0;
    return sum;
}

/// The lead in streak points that an opponent with a copy of the bot expects after 300 rounds. They
/// win in runs, and give the wins back one at a time so that the bot earns no stars.
double pointsGainedInRuns(ForecastingBot &bot, Variant variant, Seed seed)
{
    constexpr int runLead = 7;
    Rng rng(seed);
    PerSeat<Tally> tallies;
    double lead = 0;
    double points = 0;
    bool isWinning = true;
    for (int round = 0; round < 300; ++round) {
        isWinning = lead < (isWinning ? runLead : 0);
        const int wanted = isWinning ? 1 : -static_cast<int>(tallies[Seat::Two].streak == 0);
        const Forecast chances = bot.moveChances();
        const Move played = std::ranges::max(movesOf(variant), {}, [&](Move move) {
            return chanceOf(wanted, variant, move, chances);
        });
        for (const Move faced : movesOf(variant)) {
            PerSeat<Tally> after = tallies;
            scoreRound(Scoring::Streak, decide(variant, played, faced), after);
            points += chances[faced] * (after[Seat::One].lastPoints - after[Seat::Two].lastPoints);
            lead += chances[faced] * payoff(variant, played, faced);
        }
        const Move own = bot.choose(rng);
        scoreRound(Scoring::Streak, decide(variant, played, own), tallies);
        bot.observe(own, played);
    }
    return points;
}

} // namespace

/// What an opponent who knows a strong bot's move probabilities can gain. The tests sum expected
/// gains, which depend less on the bot's random draws than real ones do.
class GuardTest : public QObject
{
    Q_OBJECT

private slots:
    void limitsTheWins_data() { addBothBotsAndVariants(); }
    void limitsTheWins()
    {
        QFETCH(const QByteArray, id);
        QFETCH(const Variant, variant);
        for (Seed seed = 0; seed < 2; ++seed) {
            const auto bot = makeStrongBot(id, variant);
            Rng rng(seed);
            double gain = 0;
            for (int round = 0; round < 1000; ++round) {
                const Forecast chances = bot->moveChances();
                const auto gainOf = [&](Move move) {
                    return chanceOf(1, variant, move, chances)
                           - chanceOf(-1, variant, move, chances);
                };
                const Move best = std::ranges::max(movesOf(variant), {}, gainOf);
                const Move played = gainOf(best) > 1e-6 ? best : rng.pick(movesOf(variant));
                gain += gainOf(played);
                QCOMPARE_LE(gain, limitOf(id, round) + 1);
                bot->observe(bot->choose(rng), played);
            }
            QCOMPARE_GT(gain, 5);
            QCOMPARE_LE(gain, id == "champion" ? 20 : 44);
        }
    }

    void limitsThePointsUnderStreakScoring_data() { addBothBotsAndVariants(); }
    void limitsThePointsUnderStreakScoring()
    {
        QFETCH(const QByteArray, id);
        QFETCH(const Variant, variant);
        const auto meanGain = [&](Scoring scoring) {
            constexpr int matches = 8;
            double sum = 0;
            for (Seed seed = 0; seed < matches; ++seed) {
                const auto bot = makeStrongBot(id, {.variant = variant, .scoring = scoring});
                sum += pointsGainedInRuns(*bot, variant, seed);
            }
            return sum / matches;
        };
        // The round that crosses the limit may be worth 4 points.
        const double limit = 3 * limitOf(id, 300) + 4;
        QCOMPARE_LE(meanGain(Scoring::Streak), limit);
        if (id == "champion")
            QCOMPARE_GT(meanGain(Scoring::Simple), 2 * limit);
    }
};

REGISTER_TEST(GuardTest)
#include "guard_test.moc"
