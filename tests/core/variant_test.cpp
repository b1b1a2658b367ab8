#include "core/variant.h"
#include "support/moves.h"
#include "support/test_registry.h"

#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class VariantTest : public QObject
{
    Q_OBJECT

private slots:
    void everyPairFollowsTheVerbs()
    {
        const std::vector<Move> winners = moves(u"SPRRLKSLPK");
        const std::vector<Move> losers = moves(u"PRSLKSLPKR");
        PerMove<PerMove<Outcome>> expected;
        for (std::size_t verb = 0; verb < winners.size(); ++verb) {
            expected[winners[verb]][losers[verb]] = Outcome::OneWins;
            expected[losers[verb]][winners[verb]] = Outcome::TwoWins;
        }

        int pairs = 0;
        for (const Variant variant : allVariants) {
            for (const Move one : movesOf(variant)) {
                for (const Move two : movesOf(variant)) {
                    QCOMPARE(decide(variant, one, two), expected[one][two]);
                    ++pairs;
                }
            }
        }
        QCOMPARE(pairs, 9 + 25);
    }

    void numbersMovesAsTheFormulasNeed()
    {
        int number = -1;
        for (const Move move : moves(u"RPS"))
            QCOMPARE(formulaNumber(Variant::Classic, move), number++);
        number = 0;
        for (const Move move : moves(u"RKPLS"))
            QCOMPARE(formulaNumber(Variant::Spock, move), number++);
    }

    void curvesAreTheSineFormulas()
    {
        QCOMPARE(formulaValue(Variant::Classic, 1), 1.0);
        QCOMPARE(formulaValue(Variant::Classic, 2), -1.0);
        QVERIFY(std::abs(formulaValue(Variant::Classic, 0.5) - 0.634393) < 1e-6);
        QVERIFY(std::abs(formulaValue(Variant::Spock, 2) - 0.587785) < 1e-6);
    }

    void idsAreFixedAndInOrder()
    {
        std::string ids;
        for (const Move move : movesOf(Variant::Spock))
            ids += std::string(moveId(move)) + ' ';
        QCOMPARE(ids, "rock paper scissors lizard spock ");
    }
};

REGISTER_TEST(VariantTest)
#include "variant_test.moc"
