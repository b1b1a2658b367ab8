#include "support/history.h"
#include "support/sitting.h"
#include "support/test_registry.h"
#include "support/thoughts.h"

#include <QSignalSpy>
#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// Which earlier rounds a bot is given, also while the history cannot be used.
class MemoryTest : public QObject
{
    Q_OBJECT

    using State = PlayerMemory::State;

private slots:
    void theBotHoldsEarlierMatchesAndNeverTheRoundInPlay()
    {
        Sitting game;
        const QString first = game.playMatch(u"RRPRRPRRPRRP");
        game.relaunch();
        QCOMPARE(game.memory().state(), State::On);
        QCOMPARE(game.memory().earlierRounds(), 12);
        const std::vector<Explanation> seen = game.play(u"RRPS");
        const std::vector<Round> &rounds = game.match().session().match().rounds();
        QCOMPARE(seen, thoughtsOf(mindReaderId, game.store().load(first).match.rounds(), rounds));
        QVERIFY(seen != thoughtsOf(mindReaderId, {}, rounds));

        game.model->preferences.setReducedMotion(false);
        game.play(u"R");
        QCOMPARE(game.memory().rounds(), 16);
        QTRY_COMPARE(game.memory().rounds(), 17);
        QCOMPARE(game.memory().earlierRounds(), 12);

        game.match().newMatch(); // An unfinished match counts too.
        QCOMPARE(game.memory().earlierRounds(), 17);
    }

    void aPeekBeforeTheFirstThrowShowsTheForecastFromMemory()
    {
        Sitting game;
        game.playMatch(u"RRPRRPRRPRRP");
        game.model->preferences.setMindTiming(MindTiming::BeforeThrow);
        const Explanation peeked = game.match().forecasts().explanation();
        QVERIFY(peeked.forecast != thoughtsOf(mindReaderId, {}, {{Round{}}}).front().forecast);

        game.model->preferences.setMindTiming(MindTiming::AfterThrow);
        QCOMPARE(game.play(u"R").front(), peeked);
    }

    void itHoldsOnlySoManyRoundsAndOnlyOfTheVariant()
    {
        Sitting game;
        const QString rocks(200, u'R');
        const PlayerRef ana = PlayerRef::person(u"ANA"_s);
        game.store().merge(
            {storedMatch(ana, {}, rocks, rocks), storedMatch({}, ana, rocks, rocks)});
        game.match().newMatch();
        QCOMPARE(game.memory().earlierRounds(), maxRememberedRounds);
        game.model->setup.setVariant(Variant::Spock);
        QCOMPARE(game.memory().earlierRounds(), 0);
    }

    void assistedMatchesAndOtherPeopleTeachNothing()
    {
        Sitting game;
        game.playMatch(u"RRR");
        game.play(u"PPPP");
        game.model->preferences.setMindTiming(MindTiming::BeforeThrow);
        game.playMatch(u"P");
        game.model->preferences.setMindTiming(MindTiming::AfterThrow);
        game.match().newMatch();
        QCOMPARE(game.memory().earlierRounds(), 3);

        const QString sealed = game.match().session().sealCode();
        game.type(u"Bia"_s);
        QCOMPARE(game.memory().earlierRounds(), 0);
        QVERIFY(game.match().session().sealCode() != sealed);
        const std::vector<Explanation> seen = game.play(u"SS");
        QCOMPARE(seen, thoughtsOf(mindReaderId, {}, game.match().session().match().rounds()));
        game.match().newMatch();
        game.type(u"ana"_s);
        QCOMPARE(game.memory().earlierRounds(), 3);
    }

    void thereIsNoMemoryUnderAChosenSeedOrWithoutAPersonAndABotThatRemembers()
    {
        Sitting game;
        game.playMatch(u"RRRR");
        game.relaunch(7);
        game.memory().rememberAlways();
        QCOMPARE(game.memory().state(), State::Unavailable);
        const std::vector<Explanation> seen = game.play(u"RR");
        QCOMPARE(seen, thoughtsOf(mindReaderId, {}, game.match().session().match().rounds()));

        game.relaunch();
        for (const PlayerRef &other : {PlayerRef::builtIn("champion"), PlayerRef::person()}) {
            game.model->setup.setPlayer(Seat::Two, other);
            QCOMPARE(game.memory().state(), State::Unavailable);
            QCOMPARE(game.memory().earlierRounds(), 0);
        }
    }

    void theReactionMatrixRemembersOnlyWhenAsked()
    {
        Sitting game("reaction-matrix");
        game.playMatch(QString(28, u'R'));
        QCOMPARE(game.memory().state(), State::Off);
        QCOMPARE(game.play(u"RRR").back().tactic, Tactic::Explore);

        game.memory().rememberForNow();
        QCOMPARE(game.memory().state(), State::OnForNow);
        QCOMPARE(game.memory().rounds(), 31);
        QVERIFY(game.play(u"R").back().tactic != Tactic::Explore);
        game.play(QString(20, u'R'));
        QCOMPARE_GE(game.match().session().match().tally(Seat::Two).wins, 15);
        game.match().session().end();
        game.match().rematch();
        QCOMPARE(game.memory().earlierRounds(), 52);
        game.playMatch(u"R");
        QCOMPARE(game.memory().state(), State::Off);
        QCOMPARE(game.memory().earlierRounds(), 0);

        game.memory().rememberAlways();
        QCOMPARE(game.memory().earlierRounds(), 53);
        game.relaunch();
        QCOMPARE(game.memory().state(), State::On);
        game.type(u"Bia"_s);
        QCOMPARE(game.memory().state(), State::Off);
        game.type(u"Ana"_s);
        game.play(u"RR");
        game.memory().forget();
        QCOMPARE(game.play(u"R").back().warmUp, 2 + defaultWarmUp);
        game.relaunch();
        QCOMPARE(game.memory().state(), State::Off);
    }

    void memoryWorksWhileTheFileIsBusyAndIsRightOnceItIsFree_data()
    {
        QTest::addColumn<QByteArray>("lock");
        QTest::newRow("it cannot be written") << "BEGIN IMMEDIATE"_ba;
        QTest::newRow("nor read") << "BEGIN EXCLUSIVE"_ba;
    }

    void memoryWorksWhileTheFileIsBusyAndIsRightOnceItIsFree()
    {
        QFETCH(const QByteArray, lock);
        Sitting game;
        game.playMatch(u"RRRR");
        game.play(u"P");
        OtherProgram other(game.path());
        other.run(lock.constData());
        game.playMatch(u"PP");
        QCOMPARE(game.memory().earlierRounds(), 7);
        game.play(u"SS");
        game.memory().forget();
        game.playMatch(u"R");
        QCOMPARE(game.memory().earlierRounds(), 1);
        game.playMatch(u"RR");
        QCOMPARE(game.memory().earlierRounds(), 3);

        other.run("COMMIT");
        QVERIFY(game.model->saveAll());
        game.relaunch();
        QCOMPARE(game.memory().earlierRounds(), 3);
    }

    void anUnplayedMatchCatchesUpWithAFileThatWasBusyOrHasChanged()
    {
        Sitting game;
        const QString first = game.playMatch(u"RRRR");
        OtherProgram other(game.path());
        other.run("BEGIN EXCLUSIVE");
        game.relaunch();
        QVERIFY(game.match().session().hasSealed(Seat::Two));
        other.run("COMMIT");
        QTRY_COMPARE(game.memory().earlierRounds(), 4);

        game.model->historyActions.remove({first});
        waitForTasks();
        QCOMPARE(game.memory().earlierRounds(), 0);
    }

    void aDamagedFileDoesNotStopAMatchAndIsStillReported()
    {
        Sitting game;
        game.playMatch(u"RR");
        QFile file(game.path());
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write("Not a history") > 0);
        file.close();
        game.relaunch();
        const QSignalSpy setAside(&game.model->writer, &HistoryWriter::setAside);
        game.playMatch(u"PPP");
        QCOMPARE(setAside.count(), 1);
        QCOMPARE(game.memory().earlierRounds(), 3);
    }
};

REGISTER_TEST(MemoryTest)
#include "player_memory_test.moc"
