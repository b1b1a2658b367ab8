#include "history/backup.h"
#include "model/challenges/attempt_text.h"
#include "model/challenges/daily_text.h"
#include "model/challenges/notebook_page.h"
#include "model/history/player_stats.h"
#include "model/history/tells_report.h"
#include "support/challenge_play.h"
#include "support/game_fixture.h"
#include "support/history.h"
#include "support/test_registry.h"

#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

struct ChallengeFixture : GameFixture
{
    explicit ChallengeFixture(std::optional<Seed> seed = 1)
        : GameFixture("[view]\nreducedMotion=true\n[challenges]\nopenAll=true", seed)
    {
        progress.setClock([this] { return today; });
    }

    void solve(ChallengeId id)
    {
        challenges.restart(id);
        finish();
    }

    void finish()
    {
        while (!attempt.isFinished())
            attempt.session().commit(Seat::One, scriptedMoveIn(attempt, dice));
    }

    void throwRocks(int count)
    {
        for (int round = 0; round < count; ++round)
            attempt.session().commit(Seat::One, Move::Rock);
    }

    void solveDailyOn(QDate date)
    {
        goTo(date);
        solve(ChallengeId::Daily);
    }

    void goTo(QDate date)
    {
        today = date;
        progress.readDate();
    }

    [[nodiscard]] QString historyPath() const { return sandbox.path(u"history.sqlite"_s); }

    QDate today{2027, 3, 1};
    Rng dice{5};
    ChallengeController &challenges = model.challenges();
    ChallengeProgress &progress = challenges.progress();
    ChallengeMatch &attempt = challenges.match();
};

} // namespace

class ChallengeModelTest : public QObject
{
    Q_OBJECT

private slots:
    void starsOpenTheChapters()
    {
        ChallengeFixture game;
        game.model.preferences.setOpensAllChallenges(false);
        QVERIFY(!game.progress.isOpen(ChallengeId::Bait));
        QCOMPARE(game.progress.next(), ChallengeId::Favourite);
        game.solve(ChallengeId::Favourite);
        game.solve(ChallengeId::Loop);
        QCOMPARE(game.progress.totalStars(), 6);
        QVERIFY(game.progress.isOpen(ChallengeId::Bait));
        QVERIFY(!game.progress.isOpen(ChallengeId::Counter));
        QCOMPARE(game.progress.next(), ChallengeId::Echo);
    }

    void failingLosesNothingAndRevealsTheTable()
    {
        ChallengeFixture game;
        game.solve(ChallengeId::Echo);
        game.challenges.restart(ChallengeId::Echo);
        game.throwRocks(20);
        QVERIFY(NotebookPage::of(game.attempt).chances.empty());
        game.throwRocks(40);
        QVERIFY(game.attempt.isFinished());
        QCOMPARE(game.attempt.stars(), 0);
        QCOMPARE(NotebookPage::of(game.attempt).shape.cue, Cue::TheirMove);
        QCOMPARE(NotebookPage::of(game.attempt).chances.size(), 3);
        game.progress.reload();
        QCOMPARE(game.progress.stars(ChallengeId::Echo), 3);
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
        game.challenges.open(ChallengeId::SoreLoser);
        game.attempt.takeHint();
        QCOMPARE(game.attempt.cue(), Cue::Result);
        QCOMPARE(game.attempt.stars(), 2);
        game.attempt.takeHint();
        game.attempt.takeHint();
        QCOMPARE(AttemptText(game.attempt).hints().count(u'\n'), 3);
        game.finish();
        QCOMPARE(game.progress.stars(ChallengeId::SoreLoser), 1);
    }

    void aChallengeThatWasLeftGoesOnAndLeavesThePlayPageAlone()
    {
        ChallengeFixture game;
        game.play(u"RP");
        game.challenges.open(ChallengeId::Loop);
        game.throwRocks(3);
        game.challenges.open(ChallengeId::Loop);
        QCOMPARE(game.attempt.goalProgress().rounds, 3);
        QCOMPARE(game.match().roundCount(), 2);
        game.progress.setName(u"Ana"_s);
        game.challenges.open(ChallengeId::Loop);
        QCOMPARE(game.attempt.goalProgress().rounds, 0);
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
        game.solve(ChallengeId::BeADie);
        game.challenges.open(ChallengeId::Bait);
        game.throwRocks(25);

        HistoryStore store(game.historyPath());
        const HistoryIndex index(store.summaries(), {});
        QCOMPARE(index.matches().front().info.challenge, u"bait"_s);
        QVERIFY(!index.matches().front().canResume());
        const auto appearances = index.appearancesOf(u"person:"_s);
        QCOMPARE(appearances.size(), 2);
        QVERIFY(PlayerStats::of(appearances, store, {}).records.empty());
        QVERIFY_THROWS_EXCEPTION(Error, TellsReport::ofPlayer(appearances, store, {}));

        game.model.setup.setPlayer(Seat::Two, PlayerRef::builtIn(mindReaderId));
        QCOMPARE(game.model.match.memory().earlierRounds(), 0);
    }

    void theFinalRemembersFreePlayUntilItIsForgotten()
    {
        ChallengeFixture game(std::nullopt);
        game.model.setup.setPlayer(Seat::Two, PlayerRef::builtIn(mindReaderId));
        game.play(u"RPSRPSRPSRPSRPSRPSRPSRPSRPSRPS");
        game.model.match.newMatch();
        game.solve(ChallengeId::Loop);
        game.challenges.open(ChallengeId::BeADie);
        game.throwRocks(5);
        game.challenges.open(ChallengeId::Final);
        QCOMPARE(game.attempt.forecasts().rememberedRounds(), 35);
        game.finish();

        const Finale finale = game.challenges.finale();
        QVERIFY(!finale.tells.empty());
        QCOMPARE(finale.readings.size(), 2);
        QCOMPARE_GT(finale.readings.front().share(), 0.7);
        QCOMPARE(finale.readings.back().reads, game.attempt.forecasts().hitRate(Seat::One).hits);

        game.model.match.memory().forget();
        game.challenges.restart(ChallengeId::Final);
        QCOMPARE(game.attempt.forecasts().rememberedRounds(), 0);
    }

    void everybodyMeetsTheSameDailyBot()
    {
        ChallengeFixture one(1);
        ChallengeFixture two(std::nullopt);
        one.solve(ChallengeId::Daily);
        two.solve(ChallengeId::Daily);
        QCOMPARE(one.attempt.opponent(), two.attempt.opponent());
        QCOMPARE(one.attempt.presenter().shown().rounds(),
                 two.attempt.presenter().shown().rounds());
        QCOMPARE(
            DailyText::lineToShare(one.progress, one.today),
            u"Jokenpo mystery 2027-03-01 · ★★★ · %1 rounds"_s.arg(one.attempt.attempt().rounds));
        QCOMPARE(one.progress.totalStars(), 0);
    }

    void anUnsolvedDailyKeepsItsSecretAndCountsTheTries()
    {
        ChallengeFixture game;
        game.challenges.open(ChallengeId::Daily);
        game.throwRocks(60);
        QVERIFY(NotebookPage::of(game.attempt).chances.empty());
        QCOMPARE(DailyText::lineToShare(game.progress, game.today), QString());
        game.challenges.restart(ChallengeId::Daily);
        game.throwRocks(1);
        game.solve(ChallengeId::Daily);
        const QString line = DailyText::lineToShare(game.progress, game.today);
        QVERIFY2(line.contains(u"★☆☆"_s) && line.endsWith(u"try 3"_s), qUtf8Printable(line));
        game.solve(ChallengeId::Daily);
        QCOMPARE(DailyText::lineToShare(game.progress, game.today), line);
    }

    void aChangedClockLosesNoDay()
    {
        ChallengeFixture game;
        const QDate first = game.today;
        for (const int day : {0, 1, 2})
            game.solveDailyOn(first.addDays(day));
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
        game.finish();
        QCOMPARE(game.progress.streak(), 4);
        QVERIFY(!game.progress.day(game.today).solution);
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
        game.challenges.open(ChallengeId::Counter);
        table.draft().reset(tableThatBeats(*table.opponent().tableAfter(0), Cue::OwnMove));
        tryTable();
        tryTable();
        QCOMPARE(game.progress.stars(ChallengeId::Counter), 2);

        game.challenges.open(ChallengeId::Unreadable);
        tryTable();
        QVERIFY(!table.hasPassed());
    }
};

REGISTER_TEST(ChallengeModelTest)
#include "challenge_model_test.moc"
