#include "support/history.h"
#include "support/must.h"
#include "support/sitting.h"
#include "support/test_registry.h"

#include <QSignalSpy>
#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

using State = PlayerMemory::State;

/// What a bot thinks before each of these rounds, when it has met the person of seat one before.
std::vector<Explanation> thoughtsOf(std::string_view botId, std::span<const Round> earlier,
                                    std::span<const Round> rounds)
{
    RecordedGame game;
    for (const Round &round : earlier)
        game.rounds.push_back(round.moves);
    const auto bot = findBot(botId)->create({.memory = latestRounds({game})});
    std::vector<Explanation> thoughts;
    for (const Round &round : rounds) {
        thoughts.push_back(must(bot->explain()));
        bot->observe(round.moves[Seat::Two], round.moves[Seat::One]);
    }
    return thoughts;
}

} // namespace

class MemoryTest : public QObject
{
    Q_OBJECT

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

    void aPeekIsStillKnownAfterQuittingAndResuming()
    {
        Sitting game;
        game.play(u"RP");
        const QString id = game.match().matchId();
        game.model->preferences.setMindTiming(MindTiming::BeforeThrow);
        game.model->preferences.setMindTiming(MindTiming::AfterThrow);
        game.relaunch();
        game.resume(id);
        QVERIFY(!game.store().load(id).info.isAssisted);
        game.play(u"S");
        QVERIFY(game.store().load(id).info.isAssisted);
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

    void replayAndResumeShowWhatHappenedAfterADelete_data()
    {
        QTest::addColumn<QByteArray>("bot");
        QTest::newRow("Mind Reader") << "mind-reader"_ba;
        QTest::newRow("Reaction Matrix") << "reaction-matrix"_ba;
    }

    void replayAndResumeShowWhatHappenedAfterADelete()
    {
        QFETCH(const QByteArray, bot);
        Sitting game(bot);
        const QString first = game.playMatch(u"RRPRRPRRPRRP");
        std::vector<Explanation> seen = game.play(u"RRP");
        const auto play = [&](QStringView letters) {
            std::ranges::copy(game.play(letters), std::back_inserter(seen));
        };
        game.memory().rememberForNow();
        play(u"RRPS");
        const QString id = game.match().matchId();
        const State state = game.memory().state();

        game.store().remove({first});
        game.relaunch();
        game.resume(id);
        QCOMPARE(game.match().forecasts().explanation(), seen.back());
        QCOMPARE(game.memory().state(), state);
        QCOMPARE(game.memory().rounds(), 19);
        play(u"RP");
        game.memory().forget();
        play(u"SSR");
        game.relaunch();
        game.resume(id);
        QCOMPARE(game.memory().rounds(), 3);
        play(u"PP");
        QCOMPARE(game.replayed(id), seen);
    }

    void aResumedBotPlaysTheMovesThatItWouldHavePlayed()
    {
        Sitting game;
        game.playMatch(u"RRPRRPRRP");
        game.play(u"RRP");
        game.memory().forget();
        game.play(u"RPS");
        StoredMatch copy = game.store().load(game.match().matchId());
        game.play(u"RRPPSSRPSRPS");
        const std::vector<Round> unbroken = game.match().session().match().rounds();

        Sitting other;
        copy.info.isOpen = false;
        other.store().merge({copy});
        other.resume(copy.info.id);
        other.play(u"RRPPSSRPSRPS");
        QCOMPARE(other.match().session().match().rounds(), unbroken);
    }

    void resumingDoesNotBringBackWhatHasBeenForgottenSince()
    {
        Sitting game;
        game.playMatch(u"RRPRRPRRP");
        std::vector<Explanation> seen = game.play(u"RRP");
        const QString id = game.match().matchId();
        game.match().newMatch();
        game.memory().forget();

        game.resume(id);
        QCOMPARE(game.match().forecasts().explanation(), seen.back());
        QCOMPARE(game.memory().rounds(), 0);
        seen.push_back(game.play(u"S").back());
        QCOMPARE(seen.back(), must(findBot(mindReaderId)->create({})->explain()));
        QCOMPARE(game.replayed(id), seen);
    }

    void inAReplayOfAnotherRevisionTodaysBotOnlyLooksOn()
    {
        Sitting game;
        StoredMatch stored = storedMatch({}, PlayerRef::builtIn(mindReaderId), u"RP", u"SS");
        Replay replay(game.model->preferences);
        replay.open(stored);
        QCOMPARE(replay.forecasts().onlooker(), nullptr);

        for (const int revision : {unknownRevision, 1, botRevision + 1}) {
            stored.info.revision = revision;
            replay.open(stored);
            QCOMPARE(replay.forecasts().onlooker(), findBot(mindReaderId));
        }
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

    void aNewNameCanTakeTheMatchesOfYouAlong_data()
    {
        QTest::addColumn<int>("moreMatches");
        QTest::addColumn<bool>("isBusy");
        QTest::newRow("a few") << 0 << false;
        QTest::newRow("many") << 600 << false;
        QTest::newRow("a few, busy") << 0 << true;
        QTest::newRow("many, busy") << 600 << true;
    }

    void aNewNameCanTakeTheMatchesOfYouAlong()
    {
        QFETCH(const int, moreMatches);
        QFETCH(const bool, isBusy);
        Sitting game("reaction-matrix", "");
        std::vector<StoredMatch> more(moreMatches);
        std::ranges::generate(
            more, [] { return storedMatch(PlayerRef::builtIn("rock"), {}, u"R", u"P"); });
        more.push_back(storedMatch({}, {}, u"R", u"P"));
        game.store().merge(more);
        game.playMatch(u"RRRR");
        game.memory().forget();
        game.memory().rememberAlways();
        game.playMatch(u"PPP");

        game.type(u"A"_s);
        game.type(u"Ana"_s);
        QCOMPARE(game.match().offerToKeepMatches(), (MatchHandover{u"Ana"_s, moreMatches + 2}));
        QCOMPARE(game.memory().state(), State::Off);
        OtherProgram other(game.path());
        other.run(isBusy ? "BEGIN IMMEDIATE" : "BEGIN");
        game.match().acceptHandover();
        QVERIFY(!game.match().offerToKeepMatches());
        QCOMPARE(game.memory().state(), State::On);
        QCOMPARE(game.memory().earlierRounds(), 3);
        waitForTasks();
        other.run("COMMIT");

        QVERIFY(game.model->saveAll());
        game.relaunch();
        QCOMPARE(game.memory().earlierRounds(), 3);
        QCOMPARE(other.run("SELECT count(*) FROM matches WHERE 'Ana' IN (name1, name2)"),
                 moreMatches + 2);
        game.type({});
        QCOMPARE(game.memory().state(), State::Off);
        game.type(u"Bia"_s);
        QVERIFY(!game.match().offerToKeepMatches());
    }

    void aDeclinedHandoverIsNotOfferedAgainUntilYouHasPlayedMore()
    {
        Sitting game("mind-reader", "");
        game.play(u"RR");
        game.type(u"Ana"_s); // The match in progress takes the name anyway.
        QVERIFY(!game.match().offerToKeepMatches());
        game.type({});
        game.playMatch(u"R");

        const QSignalSpy changes(&game.match(), &MatchController::handoverChanged);
        game.type(u"Ana"_s);
        game.match().declineHandover();
        QCOMPARE(changes.count(), 2);
        QCOMPARE(game.memory().earlierRounds(), 0);
        game.relaunch();
        game.type({});
        game.type(u"Bia"_s);
        QVERIFY(!game.match().offerToKeepMatches());

        game.type({});
        game.playMatch(u"P");
        game.type(u"Bia"_s);
        QCOMPARE(game.match().offerToKeepMatches(), (MatchHandover{u"Bia"_s, 2}));
    }
};

REGISTER_TEST(MemoryTest)
#include "player_memory_test.moc"
