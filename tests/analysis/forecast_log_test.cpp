#include "analysis/forecast_log.h"
#include "core/rng.h"

#include <QTest>

using namespace jokenpo;

class ForecastLogTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyAClearFavouriteIsAGuess()
    {
        ForecastLog log(Variant::Classic);
        log.add({0.4, 0.4, 0.2}, Move::Rock);
        log.add({0.5, 0.3, 0.2}, Move::Rock);
        log.add({0.5, 0.3, 0.2}, Move::Paper);
        QCOMPARE(log.size(), 3);
        QCOMPARE(log.hitRate(log.size()).guesses, 2);
        QCOMPARE(log.hitRate(log.size()).hits, 1);
    }

    void meansMatchAPlainSum()
    {
        Rng rng(1);
        ForecastLog log(Variant::Classic);
        std::vector<double> rock;
        for (int round = 0; round < 500; ++round) {
            rock.push_back(rng.fraction());
            log.add({rock.back(), 1 - rock.back()}, Move::Rock);
        }
        for (int trial = 0; trial < 200; ++trial) {
            const auto first = static_cast<int>(rng.below(500));
            const auto last = first + 1 + static_cast<int>(rng.below(500 - first));
            const double sum = std::accumulate(rock.begin() + first, rock.begin() + last, 0.0);
            QVERIFY(std::abs(log.mean(first, last)[Move::Rock] - sum / (last - first)) < 1e-12);
            QVERIFY(log.mean(first, first + 1)[Move::Rock] == rock[first]);
        }
    }
};

QTEST_GUILESS_MAIN(ForecastLogTest)
#include "forecast_log_test.moc"
