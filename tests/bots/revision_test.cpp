#include "support/moves.h"
#include "support/strong_bots.h"
#include "support/test_registry.h"

#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;

/// Stored matches must replay as they were played, whatever has changed in the bots since.
class RevisionTest : public QObject
{
    Q_OBJECT

private slots:
    void revisionOnePlaysAsTheFirstReleaseDid_data()
    {
        QTest::addColumn<QByteArray>("id");
        QTest::addColumn<Variant>("variant");
        QTest::addColumn<double>("bits");
        QTest::addColumn<int>("firstGuardedRound");
        QTest::addColumn<QString>("opponent");
        QTest::addColumn<QString>("own");
        const auto row = [](const char *id, Variant variant, double bits, int firstGuardedRound,
                            const char *opponent, const char *own) {
            QTest::addRow("%s %s", id, variantId(variant))
                << QByteArray(id) << variant << bits << firstGuardedRound
                << QString::fromLatin1(opponent) << QString::fromLatin1(own);
        };
        // Recorded from release 0.1.0, against an opponent who first shows a habit and then outwits
        // the bot. `bits` sums the surprise of every forecast.
        row("mind-reader", Variant::Classic, 128.8110, 0,
            "RRRPRRRPRRRPSPSRRSSPPSSPRSPSSRSRRSRRRRPPPPRSSPSPPSPSRSRSSRSSRSPPRPPRRSPRRSSSSPSP",
            "PSPPSRRPPPPPPRPSSPPRRRPRPRPSRSPPPPRPPSSPSSRPSSRRSSRRRSPRPRSSPRSPSRRRPRRSSSPPPSSR");
        row("mind-reader", Variant::Spock, 159.2851, 64,
            "RRRPRRRPRRRPLKLLKKSLSKLLSKKSSLKKSKLKSSLSSKKLSLKKKSLSKSKLLSSLLKSKKKKKKKKKKKKKKKKK",
            "PSPKKLPPPPPPKSKPRRLLPRKPLRRLPLKRLRKRLLKLLRRKLKRRRLKLRLRRKLLKKRLPLKRRPRRSSLPPLSSR");
        row("champion", Variant::Classic, 132.0378, 0,
            "RRRPRRRPRRRPSPSRPRRSRRSSPPSRPSSPRPRSSRSPRSPPRPRSSSPSPSPPPSPRPRPPSRPRRRRRRSRPRPSR",
            "PRPPRRPPPPPPPRPPRSSPPSPPRRPSRPPRSRPPPSPSSPRPSPSRPPRPRSRRSPPSRRPPSRRSSPPSSPSRSPPP");
        row("champion", Variant::Spock, 178.8240, 79,
            "RRRPRRRPRRRPLLKLKKSKSLSSSKKSLLKKLKSKKKSLKLSSLKKSKLSLKKKSSKLKSSLSLLKKSSKLSKSLLSKK",
            "PLPKPPPPKPPSPPRKRSLSLKLKLRPLKSRRKRPLKKLKRLLLKLRLKKLRRLRLLRLKLKKLKKRRLLRKLRLKKLSR");
    }

    void revisionOnePlaysAsTheFirstReleaseDid()
    {
        QFETCH(const QByteArray, id);
        QFETCH(const Variant, variant);
        QFETCH(const double, bits);
        QFETCH(const int, firstGuardedRound);
        QFETCH(const QString, opponent);
        QFETCH(const QString, own);
        for (const Scoring scoring : allScorings) {
            const auto bot =
                makeStrongBot(id, {.variant = variant, .scoring = scoring, .revision = 1});
            Rng rng(1);
            std::vector<Move> played;
            double surprise = 0;
            int guarded = 0;
            for (const Move move : moves(opponent)) {
                const Explanation explanation = must(bot->explain());
                played.push_back(bot->choose(rng));
                surprise -= std::log2(explanation.forecast[move]);
                if (guarded == 0 && explanation.tactic == Tactic::Guard)
                    guarded = static_cast<int>(played.size());
                bot->observe(played.back(), move);
            }
            QCOMPARE(played, moves(own));
            QCOMPARE(guarded, firstGuardedRound);
            // The Champion's rounding differs between processors.
            QCOMPARE_LT(std::abs(surprise - bits), id == "champion" ? 0.1 : 0.001);
        }
    }
};

REGISTER_TEST(RevisionTest)
#include "revision_test.moc"
