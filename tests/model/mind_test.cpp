#include "model/mind/decision_text.h"
#include "model/mind/mind_text.h"
#include "support/game_fixture.h"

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
            QCOMPARE(mind.meanForecast(round, round), sealed.forecast);
            QVERIFY(!mind.playedRound());

            mind.setTiming(MindTiming::AfterThrow);
            fixture.model.match.session().commit(Seat::One, rng.pick(allMoves));
            QCOMPARE(mind.roundNumber(), round);
            QCOMPARE(mind.explanation(), sealed);
            QCOMPARE(mind.meanForecast(round, round), sealed.forecast);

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

    void saysWhyInASentence()
    {
        GameFixture fixture;
        const MindText text(fixture.model.match.forecasts());
        QCOMPARE(text.reason(), u"In round 1 there is nothing to go on. "
                                "It is exploring, 1 of 30, so it plays at random."_s);
        fixture.play(QString(12, u'R'));
        QCOMPARE(DecisionText(fixture.model.match.forecasts()).exploration(),
                 u"exploring, 12 of 30"_s);
        fixture.play(QString(28, u'R'));
        const int count =
            fixture.model.match.forecasts().explanation().reactions().counts[Move::Paper]
                                                                            [Move::Rock];
        QCOMPARE(text.reason(), u"After its Paper, you played Rock %1 times in %1. "
                                "Of its safest replies, Paper was likeliest to win."_s.arg(count));
        QVERIFY(text.hitRate().endsWith(u"100% (chance: 33%)"));
    }

    void looksOnAtTwoPeople()
    {
        GameFixture fixture("[view]\nreducedMotion=true\nmind=before\n"
                            "[seat1]\nname=%2\n[seat2]\nplayer=person");
        ForecastModel &mind = fixture.model.match.forecasts();
        for (int round = 0; round < 4; ++round) {
            fixture.play(u"R");
            fixture.play(u"S", Seat::Two);
        }
        QVERIFY(!mind.isPeeking());
        QCOMPARE(
            MindText(mind).reason(),
            u"After facing Scissors, %2 played Rock 2 times in 2. The safest reply was Paper."_s);
        mind.setSubject(Seat::Two);
        QCOMPARE(mind.explanation().forecast[Move::Scissors], 1.0);
    }

    void namesBothMovesThatBeatAHabitAmongFive()
    {
        GameFixture fixture("[view]\nreducedMotion=true\n[match]\nvariant=spock\n"
                            "[seat2]\nplayer=person");
        for (int round = 0; round < 4; ++round) {
            fixture.play(u"R");
            fixture.play(u"S", Seat::Two);
        }
        const QString reason = MindText(fixture.model.match.forecasts()).reason();
        QVERIFY2(reason.endsWith(u"The safest replies were Paper and Spock."), qPrintable(reason));
    }

    void doesNotPassAnOnlookerOffAsTheBot()
    {
        GameFixture fixture("[seat2]\nplayer=random");
        const MindText text(fixture.model.match.forecasts());
        QCOMPARE(text.title(), u"What Reaction Matrix would expect"_s);
        QVERIFY(text.reason().endsWith(u"Random itself makes no forecast."));
    }

    void offersAWarmUpThatFitsTheMatch()
    {
        GameFixture fixture;
        MatchSetup &setup = fixture.model.setup;
        QVERIFY(!fixture.model.match.forecasts().shorterWarmUp());
        setup.setLength(Length::Rounds);
        for (int count = 1; count <= 31; ++count) {
            setup.setWarmUp(defaultWarmUp);
            setup.setCount(count);
            const std::optional<int> offer = fixture.model.match.forecasts().shorterWarmUp();
            QCOMPARE(offer.has_value(), count <= 30);
            setup.setWarmUp(offer.value_or(defaultWarmUp));
            QVERIFY(!fixture.model.match.forecasts().shorterWarmUp());
        }
    }
};

QTEST_GUILESS_MAIN(MindTest)
#include "mind_test.moc"
