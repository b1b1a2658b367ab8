#include "history/backup.h"
#include "model/challenges/notebook_page.h"
#include "model/history/history_text.h"
#include "model/history/player_stats.h"
#include "model/history/replay.h"
#include "model/history/tells_report.h"
#include "support/challenge_fixture.h"
#include "support/history.h"
#include "support/test_registry.h"

#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

class ChallengeModelTest : public QObject
{
    Q_OBJECT

private slots:
    void starsOpenTheChapters()
    {
        ChallengeFixture game;
        game.model.preferences.setOpensAllChallenges(false);
        QVERIFY(!game.progress.isOpen(ChallengeId::Moody));
        QCOMPARE(game.progress.next(), ChallengeId::Favourite);
        game.solve(ChallengeId::Favourite);
        game.solve(ChallengeId::OneRule);
        QCOMPARE(game.progress.totalStars(), 6);
        QVERIFY(game.progress.isOpen(ChallengeId::Moody));
        QVERIFY(!game.progress.isOpen(ChallengeId::Specialist));
        QCOMPARE(game.progress.next(), ChallengeId::Loop);
    }

    void failingLosesNothingAndRevealsTheTable()
    {
        ChallengeFixture game;
        game.solve(ChallengeId::Loop);
        game.challenges.open(ChallengeId::Loop);
        game.throwRocks(20);
        for (int call = 0; call < 3; ++call) {
            QVERIFY(NotebookPage::of(game.attempt).chances.empty());
            game.attempt.call(TableCall{Cue::OwnMove});
        }
        QVERIFY(game.attempt.isFinished());
        QCOMPARE(game.attempt.stars(), 0);
        QCOMPARE(NotebookPage::of(game.attempt).chances.size(), 3);
        game.progress.reload();
        QCOMPARE(game.progress.stars(ChallengeId::Loop), 3);
        game.challenges.open(ChallengeId::Loop);
        QCOMPARE(game.attempt.run().throws(), 0);
    }

    void theRevealComparesAChanceWithAndWithoutTheCue()
    {
        const Match match = played({}, u"RRRRRRR", u"RPRPRPS");
        const BotTable table = BotTable::uniform({Variant::Classic, Cue::OwnMove});
        NotebookPage sheet = NotebookPage::of(table);
        sheet.notebook = Notebook::of(table.shape, match.rounds());
        const QStringList lines = sheet.comparison().split(u'\n');
        QCOMPARE(lines.value(1), u"P(Paper) = 3/6 = 50%"_s);
        QCOMPARE(lines.back(), u"P(Paper | It played Rock) = 3/3 = 100%"_s);
    }

    void aHintTurnsTheNotebookAndCostsAStar()
    {
        ChallengeFixture game;
        game.challenges.open(ChallengeId::Echo);
        QCOMPARE(game.attempt.cue(), Cue::None);
        game.attempt.takeHint();
        QCOMPARE(game.attempt.cue(), game.attempt.run().opponent().tableAfter(0)->shape.cue);
        QCOMPARE(game.attempt.stars(), 2);
        game.attempt.takeHint();
        solveChallenge(game.attempt);
        QCOMPARE(game.progress.stars(ChallengeId::Echo), 1);
    }

    void everyAttemptGoesOnAfterAKillAsIfNothingHadHappened()
    {
        for (const Challenge &challenge : twelveChallenges()) {
            if (challenge.isBuilt())
                continue;
            ChallengeFixture first(std::nullopt);
            first.challenges.open(challenge.id);
            if (challenge.id == ChallengeId::Final) {
                solveChallenge(first.attempt);
                first.attempt.beginNextRule();
            }
            first.throwRocks(7);
            first.attempt.takeHint();
            first.attempt.call(Rule{});

            ChallengeFixture second(std::nullopt);
            second.takeHistory(first.historyPath());
            second.challenges.open(challenge.id);
            for (ChallengeFixture *game : {&first, &second})
                solveChallenge(game->attempt);
            QCOMPARE(second.attempt.attempt().steps, first.attempt.attempt().steps);
            QCOMPARE(second.attempt.stars(), first.attempt.stars());
            QCOMPARE(HistoryStore(second.historyPath()).summaries(),
                     HistoryStore(first.historyPath()).summaries());
        }
    }

    void startingOverIsNotUndoneByLeaving()
    {
        ChallengeFixture game;
        game.challenges.open(ChallengeId::Moody);
        game.throwRocks(3);
        game.challenges.restart(ChallengeId::Moody);
        game.challenges.open(ChallengeId::Moody);
        QCOMPARE(game.attempt.run().throws(), 0);
    }

    /// The fixture was written by release 0.2.0, in which Ana passed all but Specialist, solved
    /// three mysteries in a row and left a fourth.
    void allThatRelease020StoredIsKept()
    {
        ChallengeFixture game;
        game.model.preferences.setOpensAllChallenges(false);
        game.takeHistory(dataPath(u"history-format-3-challenges.sqlite"_s));
        game.progress.setName(u"Ana"_s);
        game.goTo(QDate(2026, 12, 30));
        QCOMPARE(game.progress.totalStars(), 19);
        QCOMPARE(game.progress.retiredStars(), 12);
        QCOMPARE(game.progress.streak(), 3);
        QVERIFY(std::ranges::all_of(twelveChallenges(), [&](const Challenge &each) {
            return game.progress.isOpen(each.id);
        }));
        game.solve(ChallengeId::Daily);
        game.progress.reload();
        QCOMPARE(game.progress.streak(), 4);
        QCOMPARE(game.progress.starsOn(game.today), 3);

        HistoryStore store(game.historyPath());
        QStringList titles;
        for (const MatchSummary &summary : store.summaries()) {
            Replay replay(game.model.preferences);
            replay.open(store.load(summary.info.id));
            replay.seek(summary.rounds);
            waitForTasks();
            QTRY_COMPARE(replay.presenter().shown().roundCount(), summary.rounds);
            titles << HistoryText::result(summary);
        }
        QCOMPARE(titles.size(), 14);
        QVERIFY(titles.contains(u"Sore loser") && titles.contains(u"Five hands"));
    }

    void nothingThatRelease020HadOpenedCloses()
    {
        using enum ChallengeId;
        for (const auto &[id, stars] : {std::pair{Favourite, 0},
                                        {Loop, 0},
                                        {Echo, 0},
                                        {Bait, 4},
                                        {OpenBook, 4},
                                        {Counter, 10},
                                        {Specialist, 10},
                                        {Final, 16}})
            QCOMPARE_LE(challengeOf(id).starsToOpen, stars);
    }

    void aChallengeThatWasLeftGoesOnAndLeavesThePlayPageAlone()
    {
        ChallengeFixture game;
        game.play(u"RP");
        game.challenges.open(ChallengeId::Loop);
        game.throwRocks(3);
        game.challenges.open(ChallengeId::Loop);
        QCOMPARE(game.attempt.run().throws(), 3);
        QCOMPARE(game.match().roundCount(), 2);
        game.progress.setName(u"Ana"_s);
        game.challenges.open(ChallengeId::Loop);
        QCOMPARE(game.attempt.run().throws(), 0);
    }

    void aNewNameDoesNotTakeTheMatchOnThePlayPage()
    {
        ChallengeFixture game;
        game.play(u"RP");
        game.progress.setName(u"Ana"_s);
        game.play(u"S");
        const std::vector<MatchSummary> matches = HistoryStore(game.historyPath()).summaries();
        QCOMPARE(matches.size(), 2);
        QVERIFY(matches.back().info.players.isYou(Seat::One));
        QVERIFY(matches.back().canResume());
    }

    void starsBelongToAPersonAndFollowAHandover()
    {
        ChallengeFixture game;
        game.solve(ChallengeId::Loop);
        game.progress.setName(u"Ana"_s);
        QCOMPARE(game.progress.totalStars(), 0);
        game.model.match.acceptHandover();
        QCOMPARE(game.progress.totalStars(), 3);
        game.progress.setName(u"Bia"_s);
        QCOMPARE(game.progress.totalStars(), 0);
        game.progress.setName(u"ANA"_s);
        QCOMPARE(game.progress.totalStars(), 3);
    }

    void starsOutliveTheirMatchesAndGoIntoABackup()
    {
        ChallengeFixture game;
        game.solve(ChallengeId::Loop);
        HistoryStore store(game.historyPath());
        store.remove({store.summaries().front().info.id});
        Backup::save(game.historyPath(), game.sandbox.path(u"backup"_s));

        ChallengeFixture other;
        QVERIFY_THROWS_EXCEPTION(Error,
                                 Backup::save(other.historyPath(), game.sandbox.path(u"backup"_s)));
        Backup::restore(other.historyPath(), game.sandbox.path(u"backup"_s));
        other.progress.reload();
        QCOMPARE(other.progress.stars(ChallengeId::Loop), 3);
    }

    void starsWaitForABusyHistory()
    {
        ChallengeFixture game;
        game.solve(ChallengeId::Favourite);
        {
            OtherProgram other(game.historyPath());
            other.run("BEGIN EXCLUSIVE");
            game.solve(ChallengeId::Loop);
            game.progress.reload();
            QVERIFY(game.progress.error());
            QCOMPARE(game.progress.totalStars(), 6);
        }
        QVERIFY(game.model.saveAll());
        QCOMPARE(HistoryStore(game.historyPath()).attemptsOf(u"person:"_s).back().stars, 3);
        QVERIFY(!game.progress.error());
    }

    void challengeMatchesAreMarkedAndTeachNothing()
    {
        ChallengeFixture game(std::nullopt);
        game.solve(ChallengeId::Moody);
        game.challenges.open(ChallengeId::Bait);
        game.throwRocks(25);

        HistoryStore store(game.historyPath());
        const HistoryIndex index(store.summaries(), {});
        QCOMPARE(index.matches().front().info.challenge, u"bait"_s);
        QVERIFY(!index.matches().front().canResume());
        Replay replay(game.model.preferences);
        replay.open(store.load(index.matches().front().info.id));
        QVERIFY(replay.stored().info.isAssisted && !replay.presenter().isAssisted());
        const auto appearances = index.appearancesOf(u"person:"_s);
        QCOMPARE(appearances.size(), 2);
        QVERIFY(PlayerStats::of(appearances, store, {}).records.empty());
        QVERIFY_THROWS_EXCEPTION(Error, TellsReport::ofPlayer(appearances, store, {}));

        game.model.setup.setPlayer(Seat::Two, PlayerRef::builtIn(mindReaderId));
        QCOMPARE(game.model.match.memory().earlierRounds(), 0);
    }

    void aTableEarnsStarsByTheTriesThatItTook()
    {
        ChallengeFixture game;
        TableChallenge &table = game.challenges.table();
        const auto tryTable = [&] {
            table.tryTable();
            waitForTasks();
        };
        game.challenges.open(ChallengeId::Counter);
        tryTable();
        QCOMPARE(table.stars(), 3);
        table.draft().setAlways(0, 0);
        tryTable();
        QVERIFY(!table.hasPassed());
        table.draft().setAlways(0, 1);
        ChallengeFixture afterKill;
        afterKill.takeHistory(game.historyPath());
        afterKill.challenges.open(ChallengeId::Counter);
        QCOMPARE(afterKill.challenges.table().draft().table(), table.draft().table());
        QCOMPARE(afterKill.challenges.table().opponent(), table.opponent());
        QCOMPARE(afterKill.challenges.table().stars(), 2);

        table.draft().reset(tableThatBeats(*table.opponent().tableAfter(0), Cue::OwnMove));
        tryTable();
        tryTable();
        QCOMPARE(game.progress.stars(ChallengeId::Counter), 2);
    }
};

REGISTER_TEST(ChallengeModelTest)
#include "challenge_model_test.moc"
