#include "model/mind/remark.h"
#include "support/game_fixture.h"
#include "support/must.h"
#include "support/test_registry.h"
#include "text/words.h"

#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class RemarkTest : public QObject
{
    Q_OBJECT

private slots:
    void aClaimedReadWasTheSealedGuess_data()
    {
        QTest::addColumn<QByteArray>("settings");
        for (const BotInfo *bot : forecastingBots()) {
            for (const char *variant : variantIds) {
                QTest::addRow("%s, %s", std::string(bot->id).c_str(), variant)
                    << "[view]\nreducedMotion=true\n[seat2]\nplayer="
                           + QByteArray::fromStdString(std::string(bot->id))
                           + "\n[match]\nvariant=" + variant;
            }
        }
    }

    void aClaimedReadWasTheSealedGuess()
    {
        QFETCH(const QByteArray, settings);
        GameFixture fixture(settings);
        ForecastModel &mind = fixture.model.match.forecasts();
        const auto moves = movesOf(mind.variant());
        const QRegularExpression claim(
            u"Knew|Called|Saw|in a row|Thought so|feeling|paid off|Lucky g|Got lucky|Good hunch|Right!|I guessed"_s);
        const QRegularExpression boast(u"Knew|Called|Saw"_s);
        const QStringList runs{u"Two"_s, u"Three"_s, u"Four"_s, u"Five"_s};
        int run = 0;
        Rng rng(1);
        QSet<QString> headlines;
        for (std::size_t round = 0; round < 150; ++round) {
            mind.setTiming(MindTiming::BeforeThrow);
            const Forecast sealed = mind.explanation().forecast;
            const std::vector<Move> likeliest = likeliestMoves(mind.variant(), sealed);
            // The bubble is about the round just played, whichever round the panel shows.
            mind.setTiming(round % 2 == 0 ? MindTiming::AfterThrow : MindTiming::BeforeThrow);
            const Move thrown = rng.fraction() < 0.6 ? moves[round / 50] : rng.pick(moves);
            fixture.model.match.session().commit(Seat::One, thrown);

            const Remark remark = must(Remark::of(mind));
            headlines << remark.headline;
            run = likeliest == std::vector{thrown} ? run + 1 : 0;
            if (remark.headline.contains(u"in a row"))
                QCOMPARE(remark.headline.section(u' ', 0, 0),
                         runs.value(run - 2, QString::number(run)));
            if (remark.headline == u"Done studying!")
                continue;
            QCOMPARE(remark.guess,
                     likeliest.size() == 1 ? std::optional(likeliest.front()) : std::nullopt);
            QCOMPARE(remark.headline.contains(claim), remark.guess == thrown);
            if (remark.headline.contains(boast)) {
                QCOMPARE_GT(sealed[thrown], 0.45);
                QVERIFY(remark.detail.contains(Words::percent(sealed[thrown])));
                QCOMPARE(fixture.match().rounds().back().outcome, Outcome::TwoWins);
            }
        }
        QCOMPARE_GE(headlines.size(), 6);
    }

    void boastsInProportion()
    {
        using enum Guess::Confidence;
        const auto confidenceAt = [](double rock) {
            const Forecast forecast{rock, (1 - rock) / 2, (1 - rock) / 2};
            return must(Guess::of(Variant::Classic, {.forecast = forecast, .evidence = Reasons{}}))
                .confidence;
        };
        QCOMPARE((QList{confidenceAt(0.36), confidenceAt(0.48), confidenceAt(0.64)}),
                 (QList{Hunch, Fair, Strong}));
    }

    void aFewCountsGiveNoOdds()
    {
        Reactions reactions{.cue = Move::Rock};
        for (int count = 1; count <= minCountsToTrust; ++count) {
            reactions.counts[Move::Rock][Move::Paper] = count;
            const Guess guess =
                must(Guess::of(Variant::Classic, {.forecast = {0, 1, 0}, .evidence = reactions}));
            QCOMPARE(guess.probability.has_value(), count == minCountsToTrust);
            QCOMPARE(guess.confidence == Guess::Confidence::Hunch, count < minCountsToTrust);
        }
    }

    void aBotThatMakesNoForecastClaimsNothing()
    {
        GameFixture fixture("[view]\nreducedMotion=true\n[seat2]\nplayer=random");
        fixture.play(u"RRRRRRRRRR");
        QVERIFY(!Remark::of(fixture.model.match.forecasts()));
    }
};

REGISTER_TEST(RemarkTest)
#include "remark_test.moc"
