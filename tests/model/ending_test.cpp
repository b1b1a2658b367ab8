#include "model/history/review.h"
#include "support/history.h"
#include "support/must.h"
#include "support/sitting.h"
#include "support/test_registry.h"

#include <QSignalSpy>
#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class EndingTest : public QObject
{
    Q_OBJECT

    static QString tellAfter(Sitting &game, QStringView letters)
    {
        game.match().newMatch();
        game.play(letters);
        game.match().session().end();
        waitForTasks();
        return game.match().strongestTell().sentence();
    }

private slots:
    void theTellComesFromALongMatchAndOnlyOnceItsEndIsShown()
    {
        Sitting game("cycle");
        const StrongestTell &tell = game.match().strongestTell();
        game.model->setup.setLength(Length::Rounds);
        game.model->setup.setCount(24);
        game.play(QString(23, u'P'));
        game.model->preferences.setReducedMotion(false);
        const QSignalSpy changes(&tell, &StrongestTell::changed);
        game.play(u"P");
        waitForTasks();
        QCOMPARE(tell.sentence(), QString());
        QTRY_COMPARE(tell.sentence(),
                     u"Your tell in this match: you played Paper, 24 times in 24."_s);

        game.match().rematch();
        QCOMPARE(tell.sentence(), QString());
        QCOMPARE(changes.count(), 2);
    }

    void afterAShortMatchItComesFromThePlayersOwnUnassistedMatches()
    {
        Sitting game("cycle", "Bia");
        game.playMatch(QString(40, u'S'));
        game.type(u"Ana"_s);
        game.model->preferences.setMindTiming(MindTiming::BeforeThrow);
        game.playMatch(QString(40, u'P'));
        game.model->preferences.setMindTiming(MindTiming::AfterThrow);
        QCOMPARE(tellAfter(game, u"RRRRRRRR"),
                 u"No tell that I can prove yet. A few more rounds may do it."_s);
        tellAfter(game, u"RRRRRRRR");
        QCOMPARE(tellAfter(game, u"RRRRR"),
                 u"Your tell across 3 matches: you played Rock, 21 times in 21."_s);
    }

    void twoPeopleGetNoTell()
    {
        Sitting game("person");
        game.play(u"R");
        game.match().session().commit(Seat::Two, Move::Paper);
        QCOMPARE(game.match().session().match().roundCount(), 1);
        game.match().session().end();
        waitForTasks();
        QCOMPARE(game.match().strongestTell().sentence(), QString());
    }

    void aReviewStopsAtTheSurestReadsOfTheLiveMatchEvenIfItIsNotSavedYet()
    {
        Sitting game;
        game.playMatch(u"RRPRRPRRPRRP");
        OtherProgram other(game.path());
        other.run("BEGIN EXCLUSIVE");
        const QString thrown = u"RRPRRPRSPRRPRRSRRP"_s;
        const std::vector<Explanation> seen = game.play(thrown);
        game.match().session().end();

        Replay replay(game.model->preferences);
        Review review(replay);
        replay.open(*game.model->history.load(game.match().matchId()));
        other.run("COMMIT");
        review.start();
        waitForTasks();
        const std::vector<int> stops = review.stops();
        QCOMPARE(stops.size(), Review::maxStops);

        const auto sureness = [&](int round) {
            const Forecast &forecast = seen[round - 1].forecast;
            const double chance = forecast[moves(thrown)[round - 1]];
            return chance == std::ranges::max(forecast.values) ? chance : 0;
        };
        const double weakest =
            std::min({sureness(stops[0]), sureness(stops[1]), sureness(stops[2])});
        for (int round = 1; round <= thrown.size(); ++round)
            QCOMPARE(sureness(round) >= weakest, std::ranges::count(stops, round) == 1);

        QCOMPARE(replay.position(), stops[0]);
        QVERIFY(!review.previousStop());
        replay.seek(must(review.nextStop()));
        QCOMPARE(review.caption(), u"Easiest to read, 2 of 3: round %1"_s.arg(stops[1]));
        QCOMPARE(review.previousStop(), stops[0]);
        QCOMPARE(review.nextStop(), stops[2]);
    }

    void aReviewPassesOverReadsThatCostNothing()
    {
        const Sitting game;
        Replay replay(game.model->preferences);
        Review review(replay);
        // Beat Last reads every Rock but the first. These moves of its own win only rounds 3 and 5.
        replay.open(storedMatch({}, PlayerRef::builtIn("beat-last"), u"RRRRRR", u"RRPRPS"));
        review.start();
        waitForTasks();
        QCOMPARE(review.stops(), (std::vector{3, 5}));
    }

    void aReviewPassesOverCertaintyFromAFewCounts()
    {
        const Sitting game;
        Replay replay(game.model->preferences);
        Review review(replay);
        // The matrix is 100% sure in rounds 3 and 4, and never again.
        replay.open(storedMatch({}, {}, u"PPPPSPPPPPPPPP", u"RRRRRRRRRRRRRR"));
        replay.ask(findBot(reactionMatrixId));
        review.start();
        waitForTasks();
        QCOMPARE(review.stops(), (std::vector{12, 13, 14}));
    }

    void aForecastWithNoSingleFavouriteIsNoReadAndTheReviewFollowsThePlayerShown()
    {
        const Sitting game;
        Replay replay(game.model->preferences);
        Review review(replay);
        replay.open(storedMatch({}, {}, u"RPSR", u"RRRR"));
        replay.ask(findBot(reactionMatrixId));
        review.start();
        waitForTasks();
        QCOMPARE(review.caption(), u"Being read cost no round in this match!"_s);

        replay.ask(findBot("beat-last"));
        replay.forecasts().setSubject(Seat::Two);
        waitForTasks();
        QCOMPARE(review.stops(), (std::vector{2, 3, 4}));
    }
};

REGISTER_TEST(EndingTest)
#include "ending_test.moc"
