#include "analysis/forecast_log.h"
#include "support/test_registry.h"

#include <QTest>

using namespace jokenpo;

class ForecastLogTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyAClearFavouriteIsAGuess()
    {
        ForecastLog log;
        const auto add = [&](const Forecast &forecast, Move actual) {
            log.add(forecast, guessFrom(Variant::Classic, forecast), actual);
        };
        add({0.4, 0.4, 0.2}, Move::Rock);
        add({0.5, 0.3, 0.2}, Move::Rock);
        add({0.5, 0.3, 0.2}, Move::Paper);
        QCOMPARE(log.size(), 3);
        QCOMPARE(log.hitRate(log.size()).guesses, 2);
        QCOMPARE(log.hitRate(log.size()).hits, 1);
        QCOMPARE((QList{log.wasGuessed(0), log.wasGuessed(1), log.wasGuessed(2)}),
                 (QList{false, true, false}));
    }

    void luckLeavesItsRangeAtMostOnceInTwenty()
    {
        for (const Variant variant : allVariants) {
            const double chance = chanceLevel(variant);
            std::vector<double> binomial{1}; // The probability of each number of hits.
            for (int guesses = 1; guesses <= 400; ++guesses) {
                binomial.push_back(0);
                for (int hits = guesses; hits >= 0; --hits)
                    binomial[hits] = (1 - chance) * binomial[hits]
                                     + (hits > 0 ? chance * binomial[hits - 1] : 0);

                const HitsByChance range = HitsByChance::of(variant, guesses);
                double outside = 0;
                for (int hits = 0; hits <= guesses; ++hits)
                    outside += hits < range.lowest || hits > range.highest ? binomial[hits] : 0;
                QCOMPARE_LE(outside, 0.05);
                QVERIFY(guesses < 50 || outside > 0.01);
            }
        }
    }
};

REGISTER_TEST(ForecastLogTest)
#include "forecast_log_test.moc"
