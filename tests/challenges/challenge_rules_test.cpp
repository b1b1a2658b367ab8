#include "challenges/challenge_run.h"
#include "challenges/goal_progress.h"
#include "challenges/notebook.h"
#include "challenges/rule_levels.h"
#include "support/test_registry.h"

#include <QTest>

using namespace jokenpo;
using namespace Qt::StringLiterals;

namespace {

/// A run in which the person's rounds went as the letters say: W, T or L.
ChallengeRun runWithResults(const QString &results)
{
    ChallengeRun run(ChallengeId::Bait, 1);
    for (const QChar result : results)
        run.play({static_cast<Move>(u"TWL"_s.indexOf(result)), Move::Rock});
    return run;
}

void throwEach(ChallengeRun &run, int count)
{
    const std::unique_ptr<Bot> bot = run.opponent().create(run.puzzleIndex());
    for (const Round &round : run.match().rounds())
        bot->observe(round.moves[Seat::Two], round.moves[Seat::One]);
    Rng rng(run.throws());
    for (int round = 0; round < count; ++round) {
        const PerSeat<Move> moves{rng.pick(movesOf(Variant::Classic)), bot->choose(rng)};
        bot->observe(moves[Seat::Two], moves[Seat::One]);
        run.play(moves);
    }
}

const Rule alwaysRock{};

} // namespace

class ChallengeRulesTest : public QObject
{
    Q_OBJECT

private slots:
    void noTwoInARowHaveTheSameGoal()
    {
        const auto all = twelveChallenges();
        QVERIFY(std::ranges::adjacent_find(all, {}, &Challenge::goal) == all.end());
    }

    void nineWinsInAnyTenRoundsPass()
    {
        QVERIFY(!runWithResults(u"WWWWWWWW"_s).isOver());
        QVERIFY(runWithResults(u"WWWWWWWWW"_s).hasPassed());
        QVERIFY(!runWithResults(u"WWWWTLWWWWW"_s).isOver());
        QCOMPARE(runWithResults(u"LLWWWWTWWWWWLL"_s).throws(), 12);
    }

    void aMatchEndsOnceTheGoalIsOutOfReach()
    {
        const QString lost(51, u'L');
        QCOMPARE(GoalProgress::of(runWithResults(lost).match()).earliestRound, 60);
        QVERIFY(!runWithResults(lost).isOver());
        QVERIFY(runWithResults(lost + u'T').isOver() && !runWithResults(lost + u'T').hasPassed());
    }

    void aPuzzlesStarsGoByPar()
    {
        ChallengeRun run(ChallengeId::Moody, 1);
        run.call(run.puzzle()->rule);
        QVERIFY(!run.hasPassed()); // Not during the opening.
        const int limit = run.limits().back();
        QVERIFY(limit > run.par());
        throwEach(run, limit - wrongCallCost);
        run.call(alwaysRock);
        QCOMPARE(run.throws(), limit);
        QCOMPARE(run.stars(), 3);
        throwEach(run, 1);
        QCOMPARE(run.stars(), 2);
        run.takeHint();
        run.takeHint();
        QVERIFY(!run.canTakeHint());
        throwEach(run, 200);
        run.call(run.puzzle()->rule);
        QVERIFY(run.hasPassed());
        QCOMPARE(run.stars(), 1);
    }

    void theFinalHasOneBudgetForThreeRules()
    {
        ChallengeRun run(ChallengeId::Final, 1);
        for (const int level : {2, 3}) {
            QCOMPARE(run.puzzle()->level, level);
            throwEach(run, 10);
            run.call(run.puzzle()->rule);
            QVERIFY(run.isBetweenRules() && !run.hasPassed());
            run.beginNextRule();
        }
        throwEach(run, run.limits().front() - 20);
        ChallengeRun overdrawn = run;
        overdrawn.call(alwaysRock);
        QVERIFY(overdrawn.isOver() && !overdrawn.hasPassed());
        run.call(run.puzzle()->rule);
        QVERIFY(run.hasPassed());
        QCOMPARE(run.stars(), 1);
    }

    void aTableIsCalledFromCountsAndThreeWrongCallsFail()
    {
        ChallengeRun run(ChallengeId::Loop, 1);
        TableCall wrong = TableCall::of(run.opponent());
        wrong.columns[1] = 1;
        run.call(wrong);
        QCOMPARE(run.stars(), 3);
        throwEach(run, 20);
        for (const int stars : {2, 1, 0}) {
            run.call(wrong);
            QCOMPARE(run.stars(), stars);
            QCOMPARE(run.tableObjection().value_or(TableCall::Objection{}).row, 1);
        }
        QVERIFY(run.isOver());
    }

    void aTableIsJudgedByBehaviourToo()
    {
        BotTable beatsYourLast = BotTable::uniform({Variant::Classic, Cue::TheirMove});
        beatsYourLast.rows = {{0, 1, 0}, {0, 0, 1}, {1, 0, 0}};
        // It stays after a win, goes up after a tie and down after a loss.
        QVERIFY(!(TableCall{Cue::Result, {0, 1, 2}}.judge({.table = beatsYourLast})));
        QVERIFY((TableCall{Cue::Result, {0, 2, 1}}.judge({.table = beatsYourLast})));
    }

    void aRunIsTheSameWhenItsStepsAreTakenAgain()
    {
        Rng rng(1);
        for (Seed seed = 0; seed < 200; ++seed) {
            const ChallengeId id =
                rng.pick(std::array{ChallengeId::Favourite, ChallengeId::Echo, ChallengeId::Bait,
                                    ChallengeId::Trigger, ChallengeId::Final});
            ChallengeRun run(id, seed);
            for (int step = 0; step < 6; ++step) {
                throwEach(run, static_cast<int>(rng.below(8)));
                if (rng.below(4) == 0)
                    run.takeHint();
                run.call(run.puzzle() && rng.below(3) == 0 ? run.puzzle()->rule
                                                           : rng.pick(allWordings()));
                run.call(TableCall{rng.pick(allCues), {0, 1, 0}});
                run.beginNextRule();
            }
            const ChallengeRun again(id, seed, run.steps() + "RL rule:99999 table:9999 ?");
            QCOMPARE(again.steps(), run.steps());
            QCOMPARE(again.match().rounds(), run.match().rounds());
            QCOMPARE(again.stars(), run.stars());
            QCOMPARE(again.isOver(), run.isOver());
        }
    }

    void theNotebookCountsTheBotsMovesByCue()
    {
        Match match;
        match.play(Move::Paper, Move::Rock);
        match.play(Move::Paper, Move::Paper);
        match.play(Move::Rock, Move::Paper);
        using Rows = std::vector<Notebook::Counts>;
        const auto by = [&](Cue cue) {
            return Notebook::of({Variant::Classic, cue}, match.rounds());
        };
        QCOMPARE(by(Cue::None).rows, (Rows{{1, 2, 0}}));
        QCOMPARE(by(Cue::OwnMove).rows, (Rows{{0, 1, 0}, {0, 1, 0}, {}}));
        QCOMPARE(by(Cue::TheirMove).rows, (Rows{{}, {0, 2, 0}, {}}));
        QCOMPARE(by(Cue::Result).rows, (Rows{{}, {1, 0, 0}, {0, 1, 0}}));
        QCOMPARE(by(Cue::TheirMove).rowInUse, 0);
        QCOMPARE(by(Cue::TheirMove).commonestIn(1), 1);
        QVERIFY(!by(Cue::TheirMove).commonestIn(0));

        BotTable loop = BotTable::uniform({Variant::Classic, Cue::OwnMove});
        loop.rows = {{1, 8, 1}, {1, 1, 8}, {8, 1, 1}};
        for (const int round : {0, 1, 2})
            QCOMPARE(ChallengeOpponent{.table = loop}.slippedIn(match.rounds(), round), round == 2);
    }
};

REGISTER_TEST(ChallengeRulesTest)
#include "challenge_rules_test.moc"
