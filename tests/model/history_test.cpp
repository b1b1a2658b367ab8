#include "model/history/player_stats.h"
#include "model/history/replay.h"
#include "support/game_fixture.h"
#include "support/history.h"
#include "support/must.h"
#include "support/processes.h"

#include <QScopeGuard>
#include <QTest>

#include <csignal>
#include <sys/resource.h>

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
         HistoryStore(fixture.game.writer().store().path()).summaries())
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
        connect(&fixture.game.presenter(), &Presenter::roundsShown,
                [&] { saved.push_back(savedRounds(fixture)); });
        fixture.play(u"RPS");
        QCOMPARE(saved, (std::vector{1, 2, 3}));
    }

    void anInterruptedMatchGoesOnAsIfNothingHadHappened()
    {
        GameFixture unbroken(mindReader);
        unbroken.play(u"RPSRPSRRPPSSRPSRPSRP");

        GameFixture next;
        const QString path = next.game.writer().store().path();
        {
            AppModel first(unbroken.store, path, 1);
            for (const Move move : moves(u"RPSRPSRRPPSS"))
                first.session().commit(Seat::One, move);
            const QString id = HistoryStore(path).summaries().front().info.id;
            QVERIFY(!next.game.interruptedMatch());
            QCOMPARE(next.game.resume(id), u"Another window is playing that match."_s);
            QVERIFY(HistoryModel(next.game.writer().store())
                        .remove({id})
                        .contains(u"cannot be deleted"));
        }
        QCOMPARE(next.game.resume(must(next.game.interruptedMatch()).info.id), QString());
        next.play(u"RPSRPSRP");
        QCOMPARE(next.match().rounds(), unbroken.match().rounds());
        QCOMPARE(next.game.mind().explanation(), unbroken.game.mind().explanation());
        QCOMPARE(next.game.presenter().config().players[Seat::One].name(), u"Ana"_s);
        QVERIFY(!next.game.hasPendingSetup());
        QCOMPARE(savedRounds(next), 20);
    }

    void aMatchThatWasLeftIsKeptButNotOffered()
    {
        GameFixture fixture(mindReader);
        fixture.play(u"RP");
        fixture.game.newMatch();
        QVERIFY(!fixture.game.interruptedMatch());
        fixture.play(u"S");
        fixture.game.session().end();
        fixture.game.setup().setName(Seat::One, u"Bia"_s);
        const std::vector<MatchSummary> all = fixture.game.writer().store().summaries();
        QCOMPARE(all.front().info.players[Seat::One].name(), u"Ana"_s);
        QVERIFY(all.front().result && !all.back().result);
    }

    void whileTheFileIsBusyPlayGoesOnAndIsSavedLater()
    {
        GameFixture fixture;
        fixture.play(u"R");
        OtherProgram other(fixture.game.writer().store().path());
        other.run("BEGIN IMMEDIATE");
        fixture.play(u"PS");
        fixture.game.newMatch();
        fixture.play(u"RRRR");
        QCOMPARE(must(fixture.game.writer().error()).kind, HistoryError::Kind::Busy);
        QCOMPARE(savedRounds(fixture), 1);
        other.run("COMMIT");
        QTRY_VERIFY(!fixture.game.writer().error());
        QCOMPARE(savedRounds(fixture), 7);
    }

    void soItIsWhileAQuotaIsUsedUp()
    {
        GameFixture fixture;
        fixture.play(u"R");
        {
            rlimit limit{};
            getrlimit(RLIMIT_FSIZE, &limit);
            const auto restore = qScopeGuard([limit] { setrlimit(RLIMIT_FSIZE, &limit); });
            std::ignore = std::signal(SIGXFSZ, SIG_IGN);
            limit.rlim_cur = 1000;
            setrlimit(RLIMIT_FSIZE, &limit);
            fixture.play(u"PS");
        }
        QCOMPARE(must(fixture.game.writer().error()).kind, HistoryError::Kind::WriteFailed);
        QTRY_VERIFY(!fixture.game.writer().error());
        QCOMPARE(savedRounds(fixture), 3);
    }

    void soItIsWhileTheFolderCannotBeMade()
    {
        GameFixture fixture;
        const QString obstacle = fixture.sandbox.write(u"data"_s, "A file");
        AppModel game(fixture.store, obstacle + u"/history.sqlite"_s, 1);
        game.session().commit(Seat::One, Move::Rock);
        QCOMPARE(must(game.writer().error()).kind, HistoryError::Kind::ReadOnly);
        QVERIFY(QFile::remove(obstacle));
        QTRY_VERIFY(!game.writer().error());
        QCOMPARE(game.writer().store().summaries().size(), 1);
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
            seen.push_back(fixture.game.mind().explanation());
        }
        fixture.game.session().end();
        HistoryStore &store = fixture.game.writer().store();
        Replay replay(fixture.game.preferences());
        replay.open(store.load(store.summaries().front().info.id));
        for (const int position : {12, 3, 4, 13, 12, 1}) {
            replay.seek(position);
            QTRY_COMPARE(replay.presenter().phase() == Presenter::Phase::Finished, position == 13);
            QTRY_COMPARE(replay.mind().explanation(), seen[std::min(position, 12) - 1]);
        }
        replay.seek(8);
        replay.mind().ask(findBot("beat-last"));
        QTRY_COMPARE(replay.mind().explanation().forecast[Move::Rock], 1);
    }

    void recordsLeaveOutAssistedMatchesAndPredictabilityFollowsThePlayer()
    {
        GameFixture fixture;
        HistoryStore &store = fixture.game.writer().store();
        const PlayerRef bot = PlayerRef::builtIn("rock");
        const QString rocks(30, u'R');
        std::vector matches{
            storedMatch(PlayerRef::person(u"Ana"_s), bot, u"RPPSRSSRPSPRRSPSRRPSPPRSRSPSSR", rocks),
            storedMatch(bot, PlayerRef::person(u"ANA"_s), rocks, QString(30, u'P')),
            storedMatch(PlayerRef::person(u"Ana"_s), bot, u"P", u"R")};
        matches.back().info.isAssisted = true;
        store.merge(matches);
        HistoryModel history(store);
        history.reload();
        QCOMPARE(history.players().size(), 2);

        const PlayerStats stats(history, history.players().front());
        const PlayerStats::Record record = stats.records().front();
        QCOMPARE((std::array{record.won, record.drawn, record.lost}), (std::array{1, 0, 1}));
        QCOMPARE(record.roundsWon, 39);
        const std::vector<PlayerStats::Period> periods = stats.predictability();
        QCOMPARE(periods.size(), 2);
        QVERIFY(periods.front().guessed < 0.6 && periods.back().guessed > 0.8);
        QCOMPARE(stats.moveLogs().front().rounds(), 61);
    }

    void aTournamentOfFormatOneOpensWhole()
    {
        GameFixture fixture;
        fixture.sandbox.write(u"history.sqlite"_s,
                              readFile(dataPath(u"history-format-1.sqlite"_s)));
        SavedTournaments &saved = fixture.game.savedTournaments();
        QCOMPARE(saved.open(saved.list().front().id), QString());
        const TournamentModel &tournament = fixture.game.tournament();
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
        TournamentModel &tournament = fixture.game.tournament();
        tournament.start(
            {.entrants = {PlayerRef::builtIn("cycle"), PlayerRef::external(mockBot("nonsense.py")),
                          PlayerRef::external(mockBot("untidy.py"))},
             .games = 2,
             .seed = 5});
        QTRY_COMPARE_WITH_TIMEOUT(tournament.state(), TournamentModel::State::Complete, 60'000);

        AppModel later(fixture.store, fixture.game.writer().store().path(), 1);
        QCOMPARE(later.savedTournaments().open(later.savedTournaments().list().front().id),
                 QString());
        QCOMPARE(later.tournament().names(), tournament.names());
        QCOMPARE(later.tournament().archive().toBytes(), tournament.archive().toBytes());
        QCOMPARE(later.tournament().standings().ranked().back().firstFault,
                 tournament.standings().ranked().back().firstFault);
        QCOMPARE(later.savedTournaments().list().size(), 1);
        QCOMPARE(later.savedTournaments().removeCurrent(), QString());
        QVERIFY(later.savedTournaments().list().empty());
    }
};

QTEST_GUILESS_MAIN(HistoryModelTest)
#include "history_test.moc"
