#include "support/history.h"
#include "support/must.h"
#include "support/sitting.h"
#include "support/test_registry.h"

#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// What a bot knows in a match that is resumed or replayed.
class ResumingTest : public QObject
{
    Q_OBJECT

    using State = PlayerMemory::State;

private slots:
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
};

REGISTER_TEST(ResumingTest)
#include "resuming_test.moc"
