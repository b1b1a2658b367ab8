#include "analysis/forecast_quality.h"
#include "support/must.h"
#include "support/test_registry.h"

#include <QTest>

#include <cmath>

using namespace jokenpo;

class ForecastQualityTest : public QObject
{
    Q_OBJECT

private slots:
    void countsAWorkedExample()
    {
        ForecastQuality quality;
        quality.startGame(Variant::Classic);
        quality.add({0.5, 0.25, 0.25}, Move::Rock);
        quality.add({0.5, 0.25, 0.25}, Move::Paper);
        QVERIFY(!quality.bits().standardError);
        quality.startGame(Variant::Classic);
        quality.add({0.125, 0.125, 0.75}, Move::Scissors);
        quality.add({0.5, 0.5, 0}, Move::Paper);

        QCOMPARE(quality.rightGuesses().value, 2.5 / 4);
        QCOMPARE(test::must(quality.rightGuesses().standardError), 0.125);
        QCOMPARE(quality.bits().value, (1 + 2 - std::log2(0.75) + 1) / 4);
        QCOMPARE(quality.calibrationError(), 0.25 / 4);
        QCOMPARE(quality.chanceBits(), std::log2(3));
    }

    void keepsTheFirstRoundsApartAndARuledOutMoveFinite()
    {
        ForecastQuality quality;
        quality.startGame(Variant::Spock);
        for (int round = 0; round < 60; ++round)
            quality.add({1}, round < 30 ? Move::Rock : Move::Spock);
        QCOMPARE(quality.rightEarly().value, 1);
        QCOMPARE(quality.rightGuesses().value, 0.5);
        QCOMPARE(quality.bits().value, std::log2(1000) / 2);
        QCOMPARE(quality.calibrationError(), 0.5);
        QCOMPARE(quality.chanceGuesses(), 0.2);
    }
};

REGISTER_TEST(ForecastQualityTest)
#include "forecast_quality_test.moc"
