#include "model/mind/mind_text.h"
#include "model/mind/remark.h"
#include "support/history.h"
#include "support/must.h"
#include "support/sitting.h"
#include "support/test_registry.h"
#include "support/thoughts.h"

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// What a bot knows and says after Forget me, and undoing that.
class ForgettingTest : public QObject
{
    Q_OBJECT

    static QString ending(Sitting &game)
    {
        game.match().session().end();
        waitForTasks();
        return game.match().strongestTell().sentence();
    }

    static int rememberedAfterRelaunch(Sitting &game)
    {
        game.relaunch();
        return game.memory().earlierRounds();
    }

private slots:
    void forgettingWorksAtOnceAndForGoodAndDeletesNothing()
    {
        Sitting game;
        game.model->setup.setVariant(Variant::Spock);
        game.playMatch(u"KKK");
        game.model->setup.setVariant(Variant::Classic);
        game.playMatch(u"RRRRRR");
        game.play(u"RRRR");
        const QString sealed = game.match().session().sealCode();
        game.memory().forget();
        QCOMPARE(game.memory().rounds(), 0);
        QVERIFY(game.match().session().sealCode() != sealed);
        const std::vector<Explanation> seen = game.play(u"PS");
        const std::span<const Round> rounds = game.match().session().match().rounds();
        QCOMPARE(seen, thoughtsOf(mindReaderId, {}, rounds.last(2)));
        QCOMPARE(game.memory().rounds(), 2);

        game.relaunch();
        QCOMPARE(game.memory().earlierRounds(), 2);
        QCOMPARE(game.store().summaries().size(), 3);
        game.model->setup.setVariant(Variant::Spock);
        QCOMPARE(game.memory().earlierRounds(), 0);
    }

    void forgettingWorksOnTheFinishScreenAndSparesOtherPeople()
    {
        Sitting game;
        game.playMatch(u"RRR");
        game.type(u"Bia"_s);
        game.play(u"PP");
        game.match().session().end();
        game.memory().forget();
        QCOMPARE(game.memory().rounds(), 0);
        game.match().rematch();
        QCOMPARE(game.memory().earlierRounds(), 0);
        game.type(u"Ana"_s);
        QCOMPARE(game.memory().earlierRounds(), 3);
    }

    void theEndingUsesNoForgottenRound_data()
    {
        QTest::addColumn<bool>("isInAnEarlierMatch");
        QTest::newRow("of this match") << false;
        QTest::newRow("of an earlier match") << true;
    }

    void theEndingUsesNoForgottenRound()
    {
        QFETCH(const bool, isInAnEarlierMatch);
        Sitting game;
        game.play(QString(40, u'R'));
        if (isInAnEarlierMatch)
            game.playMatch(u"R");
        game.memory().forget();
        game.play(u"RPS");
        QVERIFY(ending(game).startsWith(u"No tell"));

        game.memory().undoForgetting();
        QVERIFY(ending(game).startsWith(u"Your tell"));
    }

    void anEndingThatIsOnShowIsTakenBack()
    {
        Sitting game;
        game.play(QString(40, u'R'));
        QVERIFY(ending(game).contains(u"Rock"));
        game.memory().forget();
        QVERIFY(ending(game).startsWith(u"No tell"));
    }

    void theEndingUsesNoneWhileTheHistoryIsBusy()
    {
        Sitting game;
        game.playMatch(QString(40, u'R'));
        OtherProgram other(game.path());
        other.run("BEGIN IMMEDIATE");
        game.memory().forget();
        game.play(u"RPS");
        QVERIFY(ending(game).startsWith(u"No tell"));
    }

    void itsCountsStartAgain()
    {
        Sitting game("reaction-matrix");
        game.memory().rememberAlways();
        game.play(QString(40, u'R'));
        const ForecastModel &mind = game.match().forecasts();
        QCOMPARE_GT(mind.hitRate(Seat::One).hits, 30);

        game.memory().forget();
        QCOMPARE(MindText(mind).reads(), u"No guesses yet"_s);
        game.play(u"RRR");
        QCOMPARE_LE(mind.hitRate(Seat::One).guesses, 3);
        QCOMPARE(must(Remark::of(mind)).detail, u"Still studying you: 27 to go"_s);
    }

    void undoLeavesTheBotAsIfNothingHadHappened()
    {
        Sitting game;
        game.playMatch(u"RRPRRPRRPRRP");
        game.play(u"RRPR");
        QVERIFY(!game.memory().canUndoForgetting());
        const Explanation before = game.match().forecasts().explanation();

        game.memory().forget();
        game.memory().undoForgetting();
        QVERIFY(!game.memory().canUndoForgetting());
        QCOMPARE(game.memory().rounds(), 16);
        QCOMPARE(game.match().forecasts().explanation(), before);
        game.play(u"R");
        QCOMPARE(rememberedAfterRelaunch(game), 17);
    }

    void undoReachesBackOverThrowsClicksAndARematch()
    {
        Sitting game;
        game.playMatch(u"RRPRRP");
        game.play(u"RRPR");
        game.memory().forget();
        game.play(u"SS");
        game.memory().forget();
        game.playMatch(u"P");
        QCOMPARE(game.memory().earlierRounds(), 1);

        game.memory().undoForgetting();
        QCOMPARE(game.memory().earlierRounds(), 13);
        QCOMPARE(rememberedAfterRelaunch(game), 13);
    }

    void undoBringsBackOnlyTheLatestForgettingAndTheOptIn()
    {
        Sitting game("reaction-matrix");
        game.memory().rememberAlways();
        game.playMatch(u"RRPRRP");
        game.memory().forget();
        game.memory().rememberAlways();
        game.match().newMatch();
        game.playMatch(u"SSS");
        QVERIFY(!game.memory().canUndoForgetting());

        game.memory().forget();
        game.memory().undoForgetting();
        QCOMPARE(rememberedAfterRelaunch(game), 3);
        QCOMPARE(game.memory().state(), PlayerMemory::State::On);
    }

    void anotherPersonCannotUndoIt()
    {
        Sitting game;
        game.playMatch(u"RRPRRP");
        game.memory().forget();
        game.type(u"Bia"_s);
        QVERIFY(!game.memory().canUndoForgetting());
    }

    void undoWorksWhileTheHistoryIsBusy()
    {
        Sitting game;
        game.playMatch(u"RRPRRP");
        game.play(u"RR");
        {
            OtherProgram other(game.path());
            other.run("BEGIN IMMEDIATE");
            game.memory().forget();
            game.memory().undoForgetting();
            QCOMPARE(game.memory().rounds(), 8);
        }
        QVERIFY(game.model->saveAll());
        QCOMPARE(rememberedAfterRelaunch(game), 8);
    }
};

REGISTER_TEST(ForgettingTest)
#include "forgetting_test.moc"
