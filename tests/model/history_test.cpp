#include "model/history/player_stats.h"
#include "model/history/replay.h"
#include "support/game_fixture.h"
#include "support/history.h"
#include "support/must.h"
#include "support/processes.h"
#include "support/test_registry.h"

#include <QScopeGuard>
#include <QSignalSpy>
#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

constexpr auto mindReader =
    "[view]\nreducedMotion=true\n[seat1]\nname=Ana\n[seat2]\nplayer=mind-reader";

int savedRounds(GameFixture &fixture)
{
    int rounds = 0;
    for (const MatchSummary &summary :
         HistoryStore(fixture.model.writer.store().path()).summaries())
        rounds += summary.rounds;
    return rounds;
}

} // namespace

class HistoryModelTest : public QObject
{
    Q_OBJECT

private slots:
    void aRoundIsCommittedBeforeItIsShown()
    {
        GameFixture fixture;
        std::vector<int> saved;
        connect(&fixture.model.match.presenter(), &Presenter::roundsShown,
                [&] { saved.push_back(savedRounds(fixture)); });
        fixture.play(u"RPS");
        QCOMPARE(saved, (std::vector{1, 2, 3}));
    }

    void anInterruptedMatchGoesOnAsIfNothingHadHappened()
    {
        GameFixture unbroken(mindReader);
        unbroken.play(u"RPSRPSRRPPSSRPSRPSRP");

        GameFixture next;
        const QString path = next.model.writer.store().path();
        {
            AppModel first(unbroken.store, path, 1);
            for (const Move move : moves(u"RPSRPSRRPPSS"))
                first.match.session().commit(Seat::One, move);
            const QString id = HistoryStore(path).summaries().front().info.id;
            QVERIFY(!*next.model.match.interruptedMatch());
            QVERIFY(next.resume(id).startsWith(u"Another window is playing that match."));
            const QSignalSpy failures(&next.model.historyActions, &HistoryActions::failed);
            next.model.historyActions.remove({id});
            QTRY_COMPARE(failures.count(), 1);
            QVERIFY(failures[0][0].value<Error>().message.contains(u"cannot be deleted"));
        }
        QCOMPARE(next.resume(must(*next.model.match.interruptedMatch()).info.id), QString());
        next.play(u"RPSRPSRP");
        QCOMPARE(next.match().rounds(), unbroken.match().rounds());
        QCOMPARE(next.model.match.forecasts().explanation(),
                 unbroken.model.match.forecasts().explanation());
        QCOMPARE(next.model.match.presenter().config().players[Seat::One].name(), u"Ana"_s);
        QVERIFY(!next.model.match.hasPendingSetup());
        QCOMPARE(savedRounds(next), 20);
    }

    void aMatchThatWasLeftIsKeptButNotOffered()
    {
        GameFixture fixture(mindReader);
        fixture.play(u"RP");
        fixture.model.match.newMatch();
        QVERIFY(!*fixture.model.match.interruptedMatch());
        fixture.play(u"S");
        fixture.model.match.session().end();
        fixture.model.setup.setName(Seat::One, u"Bia"_s);
        const std::vector<MatchSummary> all = fixture.model.writer.store().summaries();
        QCOMPARE(all.front().info.players[Seat::One].name(), u"Ana"_s);
        QVERIFY(all.front().result && !all.back().result);
    }

    void whileTheFileIsBusyPlayGoesOnAndIsSavedLater()
    {
        GameFixture fixture;
        fixture.play(u"R");
        OtherProgram other(fixture.model.writer.store().path());
        other.run("BEGIN IMMEDIATE");
        fixture.play(u"PS");
        fixture.model.match.newMatch();
        fixture.play(u"RRRR");
        QCOMPARE(must(fixture.model.writer.error()).kind, HistoryError::Kind::Busy);
        QCOMPARE(savedRounds(fixture), 1);
        other.run("COMMIT");
        QTRY_VERIFY(!fixture.model.writer.error());
        QCOMPARE(savedRounds(fixture), 7);
    }

    void soItIsWhileTheFolderCannotBeMade()
    {
        GameFixture fixture;
        const QString obstacle = fixture.sandbox.write(u"data"_s, "A file");
        AppModel model(fixture.store, obstacle + u"/history.sqlite"_s, 1);
        model.match.session().commit(Seat::One, Move::Rock);
        QCOMPARE(must(model.writer.error()).kind, HistoryError::Kind::ReadOnly);
        QVERIFY(QFile::remove(obstacle));
        QTRY_VERIFY(!model.writer.error());
        QCOMPARE(model.writer.store().summaries().size(), 1);
    }

    void aFileThatIsDeletedDuringPlayGetsTheWholeMatchAgain()
    {
        GameFixture fixture;
        fixture.play(u"RP");
        QVERIFY(QFile::remove(fixture.sandbox.path(u"history.sqlite"_s)));
        fixture.play(u"S");
        QCOMPARE(savedRounds(fixture), 3);
    }

    void aReplayShowsTheMindAsItWasInEachRound()
    {
        GameFixture fixture(mindReader);
        std::vector<Explanation> seen;
        for (const QChar letter : u"RPSRPSRRPPSS"_s) {
            fixture.play({&letter, 1});
            seen.push_back(fixture.model.match.forecasts().explanation());
        }
        fixture.model.match.session().end();
        HistoryStore &store = fixture.model.writer.store();
        Replay replay(fixture.model.preferences);
        replay.open(store.load(store.summaries().front().info.id));
        for (const int position : {12, 3, 4, 13, 12, 1}) {
            replay.seek(position);
            QTRY_COMPARE(replay.presenter().phase() == Presenter::Phase::Finished, position == 13);
            QTRY_COMPARE(replay.forecasts().explanation(), seen[std::min(position, 12) - 1]);
        }
        replay.seek(8);
        replay.ask(findBot("beat-last"));
        QTRY_COMPARE(replay.forecasts().explanation().forecast[Move::Rock], 1);
    }

    void aLongReplayShowsTheSameWhicheverWayARoundIsReached()
    {
        const GameFixture fixture;
        Rng rng(1);
        StoredMatch stored{{.players = {PlayerRef::person(), PlayerRef::builtIn(mindReaderId)}},
                           Match()};
        const auto bot = findBot(mindReaderId)->create({});
        std::vector<Explanation> expected;
        while (stored.match.roundCount() < 2500) {
            expected.push_back(must(bot->explain()));
            const PerSeat<Move> moves{allMoves[rng.below(3)], allMoves[rng.below(3)]};
            stored.match.play(moves[Seat::One], moves[Seat::Two]);
            bot->observe(moves[Seat::Two], moves[Seat::One]);
        }

        Replay replay(fixture.model.preferences);
        replay.open(stored);
        for (int step = 0; step < 60; ++step) {
            const int reach = rng.pick(std::array{2, 60, 600, 2500});
            for (int seek = 0; seek <= step % 2; ++seek)
                replay.seek(replay.position() + static_cast<int>(rng.below(2ULL * reach)) - reach);
            waitForTasks();
            QCOMPARE(replay.presenter().shown().roundCount(), replay.position());
            QCOMPARE(replay.forecasts().explanation(), expected[replay.position() - 1]);
            QCOMPARE_LE(replay.forecasts().hitRate(Seat::One).guesses, replay.position());
        }
    }

    void aCancelledResumeLeavesBothMatchesAsTheyWere()
    {
        GameFixture fixture;
        StoredMatch stored = storedMatch({}, PlayerRef::builtIn("champion"), u"", u"");
        stored.match = played({}, QString(maxRounds - 1, u'R'), QString(maxRounds - 1, u'P'));
        fixture.model.writer.store().merge({stored});
        fixture.play(u"RP");

        fixture.model.match.resume(stored.info.id);
        fixture.model.match.resumeTask().cancel();
        waitForTasks();
        QCOMPARE(fixture.match().roundCount(), 2);
        QVERIFY(!fixture.model.match.hasPendingSetup());
        QVERIFY(MatchLock(fixture.model.writer.store().path(), stored.info.id).tryLock());
    }

    void aMatchThatAnotherRevisionBeganGoesOnWithTodaysBot()
    {
        GameFixture fixture;
        StoredMatch stored = storedMatch({}, PlayerRef::builtIn(mindReaderId), u"RP", u"SS");
        stored.match = Match();
        stored.match.play(Move::Rock, Move::Paper);
        stored.info.revision = 1;
        fixture.model.writer.store().save(stored.info, stored.match);

        QCOMPARE(fixture.resume(stored.info.id), QString());
        fixture.play(u"R");
        QCOMPARE(fixture.model.match.forecasts().onlooker(), nullptr);
        const StoredMatch after = fixture.model.writer.store().load(stored.info.id);
        QCOMPARE(after.match.roundCount(), 2);
        QCOMPARE(after.info.revision, unknownRevision);
    }

    void resumingStartsOneMatchOnly()
    {
        GameFixture fixture(mindReader);
        fixture.play(u"RP");
        const QString id = fixture.model.writer.store().summaries().front().info.id;
        fixture.model.match.newMatch();
        fixture.model.setup.setPlayer(Seat::Two, PlayerRef::builtIn("rock"));
        fixture.model.setup.setName(Seat::One, u"Bia"_s);

        const QSignalSpy starts(&fixture.model.match.session(), &PlaySession::started);
        QCOMPARE(fixture.resume(id), QString());
        QCOMPARE(starts.count(), 1);
        QCOMPARE(fixture.model.setup.config().players.nameOf(Seat::One), u"Ana"_s);
    }

    void recordsLeaveOutAssistedMatchesAndPredictabilityFollowsThePlayer()
    {
        GameFixture fixture;
        HistoryStore &store = fixture.model.writer.store();
        const PlayerRef bot = PlayerRef::builtIn("rock");
        const QString rocks(30, u'R');
        std::vector matches{
            storedMatch(PlayerRef::person(u"Ana"_s), bot, u"RPPSRSSRPSPRRSPSRRPSPPRSRSPSSR", rocks),
            storedMatch(bot, PlayerRef::person(u"ANA"_s), rocks, QString(30, u'P')),
            storedMatch(PlayerRef::person(u"Ana"_s), bot, u"P", u"R")};
        matches.back().info.isAssisted = true;
        store.merge(matches);
        const HistoryIndex history(store.summaries(), {});
        QCOMPARE(history.playerIds().size(), 2);
        const auto appearances = history.appearancesOf(history.playerIds().front());
        const PlayerStats stats = PlayerStats::of(appearances, store, {});
        const PlayerStats::Record record = stats.records.front();
        QCOMPARE((std::array{record.won, record.drawn, record.lost}), (std::array{1, 0, 1}));
        QCOMPARE(record.roundsWon, 39);
        QCOMPARE(stats.predictability.size(), 2);
        QVERIFY(stats.predictability.front().guessed < 0.6
                && stats.predictability.back().guessed > 0.8);
        QCOMPARE(TellsReport::ofPlayer(appearances, store, {}).front().log().rounds(), 61);
    }

    void aTournamentOfFormatOneOpensWhole()
    {
        GameFixture fixture;
        fixture.sandbox.write(u"history.sqlite"_s,
                              readFile(dataPath(u"history-format-1.sqlite"_s)));
        SavedTournaments &saved = fixture.model.savedTournaments;
        saved.open(saved.list()->front());
        waitForTasks();
        const TournamentModel &tournament = fixture.model.tournament;
        QCOMPARE(tournament.plan().size(), 11);
        QCOMPARE(tournament.records().size(), 55);
        for (const MatchRecord &record : tournament.records())
            QCOMPARE(record.replay(tournament.plan().rules).tally(Seat::One).score,
                     record.sides[Seat::One].score);
    }

    void aFinishedTournamentComesBackWhole()
    {
        markChildProcesses();
        GameFixture fixture;
        TournamentModel &tournament = fixture.model.tournament;
        tournament.start(
            {.entrants = {PlayerRef::builtIn("cycle"), PlayerRef::external(mockBot("nonsense.py")),
                          PlayerRef::external(mockBot("untidy.py"))},
             .games = 2,
             .seed = 5,
             .isolatesBots = canIsolate()});
        QTRY_COMPARE_WITH_TIMEOUT(tournament.state(), TournamentModel::State::Complete, 60'000);

        waitForTasks();
        AppModel later(fixture.store, fixture.model.writer.store().path(), 1);
        later.savedTournaments.open(later.savedTournaments.list()->front());
        waitForTasks();
        QCOMPARE(later.tournament.names(), tournament.names());
        QCOMPARE(later.tournament.archive().toBytes(), tournament.archive().toBytes());
        QCOMPARE(later.tournament.standings().ranked().back().firstFault,
                 tournament.standings().ranked().back().firstFault);
        QCOMPARE(later.savedTournaments.list()->size(), 1);
        QVERIFY(later.savedTournaments.removeCurrent());
        QVERIFY(later.savedTournaments.list()->empty());
    }
};

REGISTER_TEST(HistoryModelTest)
#include "history_test.moc"
