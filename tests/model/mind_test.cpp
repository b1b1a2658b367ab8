#include "model/mind/mind_text.h"
#include "model/mind/reason_text.h"
#include "support/game_fixture.h"
#include "support/test_registry.h"

#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class MindTest : public QObject
{
    Q_OBJECT

private slots:
    void afterTheThrowShowsWhatWasSealed()
    {
        GameFixture fixture("[view]\nreducedMotion=true\n[match]\nvariant=spock\nwarmUp=5");
        ForecastModel &mind = fixture.model.match.forecasts();
        Rng rng(1);
        for (int round = 1; round <= 200; ++round) {
            mind.setTiming(MindTiming::BeforeThrow);
            const Explanation sealed = mind.explanation();
            QCOMPARE(mind.roundNumber(), round);
            QVERIFY(!mind.playedRound());

            mind.setTiming(MindTiming::AfterThrow);
            fixture.model.match.session().commit(Seat::One, rng.pick(allMoves));
            QCOMPARE(mind.roundNumber(), round);
            QCOMPARE(mind.explanation(), sealed);
            QCOMPARE(mind.log(Seat::One).forecast(round - 1), sealed.forecast);

            // The panel tells the truth about the bot that is really playing.
            const Move reply = fixture.match().rounds().back().moves[Seat::Two];
            QCOMPARE(std::ranges::count(sealed.candidates, reply), 1);
        }
    }

    void readsThePersonInEitherSeat()
    {
        GameFixture fixture("[view]\nreducedMotion=true\n[seat1]\nplayer=reaction-matrix\n"
                            "[seat2]\nplayer=person");
        fixture.play(QString(40, u'S'), Seat::Two);
        QCOMPARE(fixture.model.match.forecasts().subject(), Seat::Two);
        QCOMPARE(fixture.model.match.forecasts().explanation().forecast[Move::Scissors], 1.0);
    }

    void saysWhyInTheFirstPerson()
    {
        GameFixture fixture;
        const ForecastModel &mind = fixture.model.match.forecasts();
        const MindText text(mind);
        QCOMPARE(text.argument().claim, QString());
        fixture.model.match.forecasts().setTiming(MindTiming::BeforeThrow);
        QCOMPARE(text.argument().claim, u"I have nothing to go on yet."_s);
        QCOMPARE(text.argument().support, u"I'm still studying you, so I'll throw at random."_s);
        fixture.model.match.forecasts().setTiming(MindTiming::AfterThrow);
        fixture.play(QString(50, u'R'));
        const int count = mind.explanation().reactions().counts[Move::Paper][Move::Rock];
        QCOMPARE(text.argument().claim, u"After my Paper, you go for Rock."_s);
        QCOMPARE(text.argument().support,
                 u"You did it %1 times in %1. So I played Paper."_s.arg(count));
        QCOMPARE(text.formula(), u"P(Rock | my Paper) = %1/%1 = 100%"_s.arg(count));
        QCOMPARE(text.reads(), u"I read you 46 times in 46"_s);
        QCOMPARE(text.hitsByChance(), u"luck gives about 15"_s);
    }

    void neverCallsARareMoveAFavourite()
    {
        GameFixture fixture(
            "[view]\nreducedMotion=true\n[match]\nvariant=spock\n[seat2]\nplayer=champion");
        const ForecastModel &mind = fixture.model.match.forecasts();
        int overdue = 0;
        for (int round = 0; round < 60; ++round) {
            fixture.model.match.session().commit(Seat::One, allMoves.at(round % allMoves.size()));
            for (const Reason &reason : mind.mainReasons()) {
                const QString claim = ReasonText(reason, mind).claim();
                overdue += claim.endsWith(u"is overdue.") ? 1 : 0;
                // The move that comes next in the cycle has never been played more than the others.
                QVERIFY(reason.move != allMoves.at(round % allMoves.size())
                        || !claim.contains(u"favourite"));
            }
        }
        QCOMPARE_GT(overdue, 0);
    }

    void looksOnAtTwoPeople()
    {
        GameFixture fixture("[view]\nreducedMotion=true\nmind=before\n"
                            "[seat1]\nname=%2\n[seat2]\nplayer=person");
        ForecastModel &mind = fixture.model.match.forecasts();
        for (const QChar move : u"SPRSSRPPRSRP"_s) {
            fixture.play(u"R");
            fixture.play(QString(move), Seat::Two);
        }
        QVERIFY(!mind.isPeeking());
        QCOMPARE(MindText(mind).title(), u"Mind Reader looks on"_s);
        QVERIFY(MindText(mind).comparison().startsWith(u"So far %2 is easier to read"));
        const Forecast ofOne = mind.explanation().forecast;
        mind.setSubject(Seat::Two);
        QCOMPARE_LT(mind.explanation().forecast[Move::Rock], ofOne[Move::Rock]);
    }

    void doesNotPassAnOnlookerOffAsTheBot()
    {
        GameFixture fixture("[seat2]\nplayer=random\n[view]\nreducedMotion=true");
        fixture.play(u"R");
        const MindText text(fixture.model.match.forecasts());
        QCOMPARE(text.title(), u"Reaction Matrix looks on"_s);
        QVERIFY(text.argument().support.endsWith(u"I'm only watching."));
    }

    void knowsWhenTheWarmUpOutlastsTheMatch()
    {
        GameFixture fixture;
        QVERIFY(!fixture.model.match.forecasts().isTooShortForWarmUp());
        fixture.model.setup.setLength(Length::Rounds);
        for (const int count : {1, 30, 31}) {
            fixture.model.setup.setCount(count);
            QCOMPARE(fixture.model.match.forecasts().isTooShortForWarmUp(), count <= 30);
        }
    }
};

REGISTER_TEST(MindTest)
#include "mind_test.moc"
