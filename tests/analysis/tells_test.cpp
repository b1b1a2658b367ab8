#include "analysis/simulated_log.h"
#include "analysis/tells.h"
#include "support/test_registry.h"

#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;

/// The tests that also check the wording of a tell are in text_test.cpp.
class TellsTest : public QObject
{
    Q_OBJECT

private slots:
    void fewRandomPlayersAreToldThatTheyHaveOne()
    {
        for (const Variant variant : allVariants) {
            int withFalseTell = 0;
            constexpr int players = 600;
            for (int player = 0; player < players; ++player)
                withFalseTell +=
                    findTells(simulatedLog(variant, 1 + player % 2 * 9,
                                           std::array{30, 100, 300}[player % 3], player))
                            .empty()
                        ? 0
                        : 1;
            QCOMPARE_LE(withFalseTell, players / 20);
        }
    }

    void aTellNeedsEnoughRounds()
    {
        const auto alwaysRock = [](Move, Move, Rng &) { return Move::Rock; };
        QVERIFY(findTells(simulatedLog(Variant::Classic, 1, 19, 1, alwaysRock)).empty());
        QVERIFY(!findTells(simulatedLog(Variant::Classic, 1, 20, 1, alwaysRock)).empty());
    }
};

REGISTER_TEST(TellsTest)
#include "tells_test.moc"
