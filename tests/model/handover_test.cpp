#include "support/history.h"
#include "support/sitting.h"
#include "support/test_registry.h"

#include <QSignalSpy>
#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// Giving the matches of "You" to a name.
class HandoverTest : public QObject
{
    Q_OBJECT

    using State = PlayerMemory::State;

private slots:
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

REGISTER_TEST(HandoverTest)
#include "handover_test.moc"
