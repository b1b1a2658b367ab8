#include "model/challenges/daily_text.h"
#include "support/challenge_fixture.h"
#include "support/test_registry.h"

#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class DailyTest : public QObject
{
    Q_OBJECT

private slots:
    void everybodyMeetsTheSameBot()
    {
        ChallengeFixture one(1);
        ChallengeFixture two(std::nullopt);
        one.solve(ChallengeId::Daily);
        two.solve(ChallengeId::Daily);
        QCOMPARE(one.attempt.run().opponent(), two.attempt.run().opponent());
        QCOMPARE(one.progress.starsOn(one.today), 3);
        QCOMPARE(one.progress.totalStars(), 0);
    }

    void aDayHasOneAttemptWhateverComesBetween()
    {
        ChallengeFixture game;
        game.challenges.open(ChallengeId::Daily);
        game.throwRocks(4);
        game.challenges.restart(ChallengeId::Daily);
        game.solve(ChallengeId::Loop);
        game.challenges.openDay(game.today.addDays(-1));
        game.throwRocks(1);
        game.challenges.open(ChallengeId::Daily);
        QCOMPARE(game.attempt.run().throws(), 4);
        solveChallenge(game.attempt);

        game.challenges.open(ChallengeId::Echo);
        const QSignalSpy solved(&game.challenges, &ChallengeController::solved);
        game.challenges.open(ChallengeId::Daily);
        QCOMPARE(solved.size(), 1);
        QCOMPARE(game.attempt.run().throws(), 4);
        QCOMPARE(game.progress.starsOn(game.today), 3);
    }

    void theResultSpoilsNothing()
    {
        for (const Move move : movesOf(Variant::Classic)) {
            ChallengeFixture game;
            game.challenges.open(ChallengeId::Daily);
            const int par = game.attempt.run().par();
            for (int round = 0; round < par + 1; ++round)
                game.attempt.session().commit(Seat::One, move);
            game.attempt.call(Rule{});
            game.attempt.takeHint();
            solveChallenge(game.attempt);
            QCOMPARE(DailyText::resultToShare(game.today, game.attempt.run()),
                     u"Jokenpo mystery 2027-03-01 ★★☆ %1 throws, par %2\n%3⬜❌💡✅"_s.arg(par + 4)
                         .arg(par)
                         .arg(u"🟦"_s.repeated(par)));
        }
    }

    void aChangedClockLosesNoDay()
    {
        ChallengeFixture game;
        const QDate first = game.today;
        for (const int day : {0, 1, 2}) {
            game.goTo(first.addDays(day));
            game.solve(ChallengeId::Daily);
        }
        for (const auto &[day, streak] :
             {std::pair{3, 3}, {4, 0}, {4000, 0}, {-400, 0}, {1, 3}, {2, 3}}) {
            game.goTo(first.addDays(day));
            game.progress.reload();
            QCOMPARE(game.progress.streak(), streak);
        }

        // A mystery that is begun before midnight counts for the day on which it was begun.
        game.goTo(first.addDays(3));
        game.challenges.open(ChallengeId::Daily);
        game.goTo(first.addDays(4));
        solveChallenge(game.attempt);
        QCOMPARE(game.progress.streak(), 4);
        QCOMPARE(game.progress.starsOn(game.today), 0);
    }

    void anEarlierDayEarnsStarsButMendsNoStreak()
    {
        ChallengeFixture game;
        const QDate first = game.today;
        game.challenges.open(ChallengeId::Daily);
        game.throwRocks(1);
        game.goTo(first.addDays(2));
        game.solve(ChallengeId::Daily);
        for (const QDate day : {first.addDays(1), first}) {
            game.challenges.openDay(day);
            solveChallenge(game.attempt);
            QCOMPARE(game.progress.starsOn(day), 3);
            QCOMPARE(game.progress.streak(), 1);
        }
        game.goTo(first.addDays(1));
        QCOMPARE(game.progress.streak(), 0);
        game.challenges.openDay(first.addDays(3));
        QCOMPARE(game.attempt.attempt().day, first);
    }

    void aSecondWindowCannotUndoASolvedDay()
    {
        ChallengeFixture game;
        game.challenges.open(ChallengeId::Daily);
        game.throwRocks(2);
        const Attempt stale = game.attempt.attempt();
        solveChallenge(game.attempt);
        HistoryStore(game.historyPath()).saveAttempt(stale);
        game.progress.reload();
        QCOMPARE(game.progress.starsOn(game.today), 3);
    }
};

REGISTER_TEST(DailyTest)
#include "daily_test.moc"
