#include "support/test_registry.h"
#include "tournament/comparison.h"

#include <QTest>

using namespace jokenpo;

namespace {

/// Draws a match's score against one of the opponents, which are counted from 0.
using ScoreModel = int (*)(Rng &, int opponent);

/// Near to a normal distribution with a deviation of 20, which is Random's under streak scoring.
int bellScore(Rng &rng, int /*opponent*/)
{
    return static_cast<int>(rng.below(41) + rng.below(41) + rng.below(41)) - 60;
}

/// One match in `Odds` pays a jackpot. The mean is 0.
template <int Odds>
int jackpotScore(Rng &rng, int opponent)
{
    constexpr int jackpot = 600;
    return bellScore(rng, opponent) + (rng.below(Odds) == 0 ? jackpot : 0) - jackpot / Odds;
}

/// Much better against half of the opponents, and as much worse against the others.
template <int Gain>
int specialistScore(Rng &rng, int opponent)
{
    return bellScore(rng, opponent) + (opponent % 2 == 0 ? 200 : -200) + Gain;
}

template <int Gain>
int shiftedScore(Rng &rng, int opponent)
{
    return bellScore(rng, opponent) + Gain;
}

template <int Gain>
int fixedScore(Rng & /*rng*/, int opponent)
{
    return 100 * opponent + Gain;
}

Comparison simulateComparison(ScoreModel before, ScoreModel after, int games, Rng &rng)
{
    const QList<PlayerRef> opponents = Comparison::defaultOpponents();
    const Plan plan{.entrants = opponents.first(2) + opponents,
                    .games = games,
                    .seed = rng.next(),
                    .challengers = 2};
    const Schedule schedule(plan);
    Comparison comparison(plan);
    for (qint64 index = 0; index < plan.matchCount(); ++index) {
        MatchRecord record{.pairing = schedule.at(index)};
        const auto &[version, opponent] = record.pairing.entrants.values;
        record.sides[Seat::One].score =
            (version == Comparison::Old ? before : after)(rng, opponent - 2);
        comparison.add(record);
    }
    return comparison;
}

} // namespace

Q_DECLARE_METATYPE(ScoreModel)

class ComparisonTest : public QObject
{
    Q_OBJECT

private slots:
    void findsDifferencesAtTheRightRate_data()
    {
        QTest::addColumn<ScoreModel>("before");
        QTest::addColumn<ScoreModel>("after");
        QTest::addColumn<int>("games");
        QTest::addColumn<double>("least");
        QTest::addColumn<double>("most");
        const auto row = [](const char *name, ScoreModel before, ScoreModel after, int games,
                            double least, double most) {
            QTest::addRow("%s, %d games", name, games) << before << after << games << least << most;
        };
        // The limit leaves room for the luck of the simulation itself.
        constexpr double rare = 2.5 * Comparison::falseAlarmRate;
        for (const int games : {1, 3, 20}) {
            row("alike, bell", bellScore, bellScore, games, 0, rare);
            row("alike, skewed", jackpotScore<20>, jackpotScore<20>, games, 0, rare);
            row("alike, bimodal", jackpotScore<2>, jackpotScore<2>, games, 0, rare);
            row("alike, fixed", fixedScore<0>, fixedScore<0>, games, 0, 0);
            row("equal means, bimodal", bellScore, jackpotScore<2>, games, 0, rare);
            row("equal means, specialist", bellScore, specialistScore<0>, games, 0, rare);
        }
        // With equal means but a different skew the test is no longer exact.
        row("equal means, jackpot 1 in 5", bellScore, jackpotScore<5>, 20, 0, rare);
        row("equal means, jackpot 1 in 20", bellScore, jackpotScore<20>, 20, 0, 0.05);
        row("equal means, jackpot 1 in 100", bellScore, jackpotScore<100>, 20, 0, 0.15);

        row("gains 6 points", bellScore, shiftedScore<6>, 20, 0.2, 0.5);
        row("gains 6 points", bellScore, shiftedScore<6>, 80, 0.9, 1);
        row("gains 12 points", bellScore, shiftedScore<12>, 20, 0.85, 1);
        row("gains 12 points, specialist", bellScore, specialistScore<12>, 20, 0.85, 1);
        row("gains 1 point, fixed", fixedScore<0>, fixedScore<1>, 20, 1, 1);
        row("gains 100 points", bellScore, shiftedScore<100>, 2, 0.99, 1);
    }

    void findsDifferencesAtTheRightRate()
    {
        QFETCH(const ScoreModel, before);
        QFETCH(const ScoreModel, after);
        QFETCH(const int, games);
        QFETCH(const double, least);
        QFETCH(const double, most);
        const int trials = std::max(500, qEnvironmentVariableIntValue("JOKENPO_TRIALS"));
        Rng rng(7);
        int found = 0;
        for (int trial = 0; trial < trials; ++trial) {
            const Comparison comparison = simulateComparison(before, after, games, rng);
            found += comparison.finding() == Comparison::Finding::CouldBeLuck ? 0 : 1;
        }
        const double rate = static_cast<double>(found) / trials;
        qInfo("%.2f%%", 100 * rate);
        QVERIFY(rate >= least && rate <= most);
    }

    void saysWhichVersionLeads()
    {
        Rng rng(1);
        const Comparison gain = simulateComparison(fixedScore<0>, fixedScore<30>, 1500, rng);
        QCOMPARE(gain.finding(), Comparison::Finding::Better);
        QCOMPARE(gain.score(Comparison::New, 3).pointsPerRound, 130.0 / 300);
        QCOMPARE(gain.score(Comparison::Old).pointsPerRound, 250.0 / 300);
        QVERIFY(!gain.isDeadHeat());
        QCOMPARE(simulateComparison(fixedScore<30>, fixedScore<0>, 20, rng).finding(),
                 Comparison::Finding::Worse);
        QVERIFY(simulateComparison(fixedScore<0>, fixedScore<0>, 20, rng).isDeadHeat());
    }
};

REGISTER_TEST(ComparisonTest)
#include "comparison_test.moc"
