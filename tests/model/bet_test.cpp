#include "analysis/examples.h"
#include "core/bet.h"
#include "model/history/history_text.h"
#include "model/mind/remark.h"
#include "model/play/bet_text.h"
#include "support/must.h"
#include "support/sitting.h"
#include "support/test_registry.h"

#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// The bet's rules and its honesty, with no window.
class BetTest : public QObject
{
    Q_OBJECT

    /// A bet against a person who follows one of some habits `habitShare` of the time.
    static Match betOf(Variant variant, Seed seed, double habitShare)
    {
        const MatchConfig config = MatchConfig::ofBet(PlayerRef::person(), variant, 0);
        SeededBot bot(config.createBot(*findBot(mindReaderId)), Seat::Two, seed);
        Rng rng(~seed);
        const std::vector<Pattern> patterns = patternsOf(variant);
        const Pattern habit = rng.pick(patterns);
        Match match(config.rules);
        while (!match.isOver()) {
            const MoveContext context = contextOf(match.rounds(), Seat::One, match.roundCount());
            Move move = rng.pick(movesOf(variant));
            const bool follows = rng.fraction() < habitShare && habit.appliesIn(variant, context);
            while (follows && !habit.isFollowedBy(variant, context, move))
                move = rng.pick(movesOf(variant));
            match.play(move, bot.nextMove());
            bot.observe(match.rounds().back());
        }
        return match;
    }

    /// Plays a bet in which exactly the first `guessed` throws are guessed, by opening each seal.
    static void playBet(Sitting &sitting, int guessed)
    {
        PlaySession &session = sitting.match().session();
        const MatchConfig config = session.config();
        SeededBot twin(config.createBot(*findBot(mindReaderId), session.memory().latest().earlier),
                       Seat::Two, deriveSeed(session.seed(), 1));
        for (int round = 0; round < betRounds; ++round) {
            const Move answer = twin.nextMove();
            session.commit(Seat::One,
                           round < guessed ? guessBehind(config.rules.variant, answer) : answer);
            twin.observe(session.match().rounds().back());
        }
    }

    static void addVariantRows()
    {
        QTest::addColumn<Variant>("variant");
        QTest::newRow("classic") << Variant::Classic;
        QTest::newRow("spock") << Variant::Spock;
    }

private slots:
    /// Stored bets are read by this table.
    void eachGuessHasItsOwnAnswer()
    {
        QStringList pairs;
        for (const Variant variant : allVariants) {
            for (const Move guess : movesOf(variant)) {
                const Move answer = answerTo(variant, guess);
                QVERIFY(beats(variant, answer, guess));
                QCOMPARE(guessBehind(variant, answer), guess);
                pairs << QString::fromLatin1(moveId(answer));
            }
        }
        QCOMPARE(pairs.join(u' '), u"paper scissors rock paper scissors spock rock lizard"_s);
    }

    void diceLoseTheBetAsOftenAsItSays_data()
    {
        QTest::addColumn<Variant>("variant");
        QTest::addColumn<int>("inHundred");
        QTest::newRow("classic") << Variant::Classic << 17;
        QTest::newRow("spock") << Variant::Spock << 13;
    }

    void diceLoseTheBetAsOftenAsItSays()
    {
        QFETCH(const Variant, variant);
        QFETCH(const int, inHundred);
        const double chance = chanceOfGuessing(variant, betTarget(variant));
        QCOMPARE(qRound(100 * chance), inHundred);

        constexpr int bets = 1500;
        int lost = 0;
        for (Seed seed = 0; seed < bets; ++seed)
            lost += BetScore::of(betOf(variant, seed, 0), Seat::One).winner == Seat::Two ? 1 : 0;
        QCOMPARE_LT(std::abs(lost - bets * chance), 3 * std::sqrt(bets * chance * (1 - chance)));
    }

    void theFirstGuessIsRandom_data() { addVariantRows(); }

    void theFirstGuessIsRandom()
    {
        QFETCH(const Variant, variant);
        const MatchConfig config = MatchConfig::ofBet(PlayerRef::person(), variant, 0);
        const auto bot =
            config.createBot(*findBot(mindReaderId), {{variant, {50, {Move::Rock, Move::Rock}}}});
        MoveCounts counts;
        Rng rng(1);
        for (int bet = 0; bet < 3000; ++bet)
            ++counts[bot->choose(rng)];
        for (const Move move : movesOf(variant))
            QCOMPARE_LT(std::abs(counts[move] - 3000 * chanceLevel(variant)), 90);
    }

    void theGuessOnShowIsTheSealedOne_data()
    {
        QTest::addColumn<QByteArray>("settings");
        QTest::newRow("bet") << "[match]\nbet=true"_ba;
        QTest::newRow("bet with five moves") << "[match]\nbet=true\nvariant=spock"_ba;
        for (const BotInfo *bot : forecastingBots()) {
            const QByteArray id = QByteArrayView(bot->id).toByteArray();
            QTest::newRow(id.constData()) << "[seat2]\nplayer="_ba + id;
        }
    }

    void theGuessOnShowIsTheSealedOne()
    {
        QFETCH(const QByteArray, settings);
        GameFixture fixture(settings + "\n[view]\nreducedMotion=true");
        PlaySession &session = fixture.model.match.session();
        const Variant variant = session.config().rules.variant;
        Rng rng(3);
        for (int round = 0; round < betRounds; ++round) {
            const QString code = session.sealCode();
            session.commit(Seat::One, rng.pick(movesOf(variant).first(2)));
            const Seal seal = must(session.openedSeal());
            QCOMPARE(seal.code(), code);
            QCOMPARE(fixture.model.match.forecasts().lastGuess(), seal.guess());
            QCOMPARE(seal.move(), fixture.match().rounds().back().moves[Seat::Two]);
            if (const std::optional<Move> guess = seal.guess())
                QVERIFY(seal.proof().contains(u":%1:"_s.arg(QLatin1StringView(moveId(*guess)))));
            if (session.config().isBet())
                QCOMPARE(seal.move(), answerTo(variant, must(seal.guess())));
        }
    }

    void nobodyCanPeekAtABet()
    {
        GameFixture fixture("[match]\nbet=true\n[view]\nreducedMotion=true\nmind=before", {});
        QVERIFY(!fixture.model.match.forecasts().hasForecastToShow());
        fixture.play(u"RRRRR");
        QCOMPARE(fixture.model.match.forecasts().roundNumber(), 5);
        QVERIFY(!fixture.model.match.session().isAssisted());
    }

    void everyExampleIsReallyInTheMatch_data() { addVariantRows(); }

    void everyExampleIsReallyInTheMatch()
    {
        QFETCH(const Variant, variant);
        int tells = 0;
        int suspicions = 0;
        for (Seed seed = 0; seed < 400; ++seed) {
            const Match bet = betOf(variant, seed, static_cast<double>(seed % 3) / 2);
            const int firstRound = seed % 5 == 0 ? 8 : 0;
            const std::optional<Giveaway> giveaway = Giveaway::of(bet, Seat::One, firstRound);
            if (!giveaway)
                continue;
            ++(giveaway->isBeyondLuck ? tells : suspicions);

            const Pattern &pattern = giveaway->tell.pattern;
            const auto moveIn = [&](int round, Seat seat) {
                return bet.rounds()[round].moves[seat];
            };
            QSet<int> rounds;
            for (const Example &example : giveaway->examples) {
                const auto &[beforeLast, last, faced] = example.context;
                QCOMPARE_GE(example.round - example.roundsBefore(), firstRound);
                QCOMPARE(example.move, moveIn(example.round, Seat::One));
                QVERIFY(!last || last == moveIn(example.round - 1, Seat::One));
                QVERIFY(!faced || faced == moveIn(example.round - 1, Seat::Two));
                QVERIFY(!beforeLast || beforeLast == moveIn(example.round - 2, Seat::One));
                const MoveContext whole =
                    contextOf(bet.rounds(), Seat::One, example.round, firstRound);
                QVERIFY(pattern.appliesIn(variant, whole));
                QCOMPARE(pattern.isFollowedBy(variant, whole, example.move),
                         !giveaway->tell.isAvoided());
                QVERIFY(giveaway->isBeyondLuck
                        || wasGuessed(variant, bet.rounds()[example.round], Seat::One));
                rounds << example.round;
            }
            QCOMPARE(rounds.size(), 3);
            const auto guessed = std::ranges::count_if(
                bet.rounds().begin() + firstRound, bet.rounds().end(),
                [&](const Round &round) { return wasGuessed(variant, round, Seat::One); });
            QVERIFY(giveaway->isBeyondLuck
                    || guessed * std::ssize(movesOf(variant)) > betRounds - firstRound);

            HitCount record;
            for (int round = firstRound; round < betRounds; ++round) {
                const MoveContext whole = contextOf(bet.rounds(), Seat::One, round, firstRound);
                if (pattern.appliesIn(variant, whole)) {
                    ++record.trials;
                    record.hits +=
                        pattern.isFollowedBy(variant, whole, moveIn(round, Seat::One)) ? 1 : 0;
                }
            }
            QCOMPARE(giveaway->tell.record, record);
        }
        QCOMPARE_GT(tells, 20);
        QCOMPARE_GT(suspicions, 100);
    }

    void theBetIsDecidedAsSoonAsItCanBe_data()
    {
        QTest::addColumn<int>("guessed");
        QTest::addColumn<Seat>("winner");
        QTest::addColumn<int>("decidedAfter");
        QTest::newRow("none") << 0 << Seat::One << 18;
        QTest::newRow("one short") << 12 << Seat::One << 30;
        QTest::newRow("just") << 13 << Seat::Two << 13;
    }

    void theBetIsDecidedAsSoonAsItCanBe()
    {
        QFETCH(const int, guessed);
        Sitting sitting;
        sitting.model->setup.setBet(true);
        QList<Sound> sounds;
        connect(&sitting.model->sounds, &SoundCues::due, this,
                [&](Sound sound) { sounds << sound; });
        playBet(sitting, guessed);

        const BetScore score = BetScore::of(sitting.match().session().match(), Seat::One);
        QCOMPARE(score.guessed, guessed);
        QCOMPARE(score.throws, betRounds);
        QTEST(must(score.winner), "winner");
        QTEST(score.decidedAfter, "decidedAfter");
        const bool botWon = score.winner == Seat::Two;
        QCOMPARE(sounds.at(score.decidedAfter - 1), botWon ? Sound::Gotcha : Sound::Victory);
        QCOMPARE(sounds.back(), botWon ? Sound::Defeat : Sound::Victory);
        if (guessed > 0) {
            QCOMPARE(sounds.first(6), (QList{Sound::Read1, Sound::Read2, Sound::Read3, Sound::Read4,
                                             Sound::Read5, Sound::Read5}));
        }
    }

    void theLowestCountIsKeptForEachPersonAndVariant()
    {
        Sitting sitting;
        sitting.model->setup.setBet(true);
        const auto best = [&] {
            waitForTasks();
            return sitting.match().bestBet().before();
        };
        QCOMPARE(best(), std::nullopt);
        for (const int guessed : {15, 9, 11}) {
            playBet(sitting, guessed);
            sitting.match().rematch();
        }
        sitting.play(u"R"); // A bet that is left does not count.
        sitting.relaunch();
        QCOMPARE(best(), 9);
        QCOMPARE(sitting.memory().earlierRounds(), 91);

        sitting.relaunch(1); // Nor does an assisted one.
        playBet(sitting, 0);
        sitting.relaunch();
        QCOMPARE(best(), 9);
        sitting.model->setup.setVariant(Variant::Spock);
        QCOMPARE(best(), std::nullopt);
        sitting.model->setup.setVariant(Variant::Classic);
        sitting.type(u"Bia"_s);
        QCOMPARE(best(), std::nullopt);
    }

    void theHistoryAndAReplayGiveTheSameCount_data() { addVariantRows(); }

    void theHistoryAndAReplayGiveTheSameCount()
    {
        QFETCH(const Variant, variant);
        Sitting sitting;
        sitting.model->setup.setBet(true);
        sitting.model->setup.setVariant(variant);
        playBet(sitting, 8);
        const MatchSummary summary = sitting.store().summaries().at(0);
        QCOMPARE(HistoryText::score(summary), u"8 of 30 guessed"_s);
        QCOMPARE(HistoryText::result(summary), u"Ana won"_s);

        StoredMatch stored = sitting.model->writer.load(summary.info.id);
        for (const int revision : {botRevision, botRevision + 1}) {
            stored.info.revision = revision;
            Replay replay(sitting.model->preferences);
            replay.open(stored);
            replay.seek(betRounds);
            waitForTasks();
            QCOMPARE(replay.forecasts().hitRate(Seat::One).hits, 8);
            QCOMPARE(replay.forecasts().hitRate(Seat::One).guesses, betRounds);
        }
    }

    void aBetIsResumed()
    {
        Sitting sitting;
        sitting.model->setup.setBet(true);
        sitting.play(u"RPSRPSRPSR");
        const QString id = sitting.match().matchId();
        const int hits = sitting.match().forecasts().hitRate(Seat::One).hits;
        sitting.model->setup.setBet(false);
        sitting.relaunch();
        sitting.resume(id);
        QVERIFY(sitting.match().session().config().isBet());
        QVERIFY(!sitting.match().hasPendingSetup());
        QCOMPARE(sitting.match().forecasts().hitRate(Seat::One).hits, hits);
    }

    void theReactionMatrixStartsFromJustThatBet()
    {
        Sitting sitting;
        sitting.playMatch(u"RRRRRRRRRR");
        sitting.model->setup.setBet(true);
        playBet(sitting, 15);
        const std::vector<Round> bet = sitting.match().session().match().rounds();
        sitting.match().showMatrixLearning();

        PerMove<MoveCounts> expected;
        for (std::size_t round = 1; round < bet.size(); ++round)
            ++expected[bet[round - 1].moves[Seat::Two]][bet[round].moves[Seat::One]];
        const ForecastModel &mind = sitting.match().forecasts();
        QCOMPARE(mind.explanation().reactions().counts, expected);
        QCOMPARE(mind.explanation().warmUp, 0);
        QCOMPARE(must(Remark::of(mind)).headline, u"I watched your 30 throws"_s);
        QCOMPARE(sitting.match().session().match().rules(), MatchRules{});
        QVERIFY(!sitting.match().hasPendingSetup());
    }
};

REGISTER_TEST(BetTest)
#include "bet_test.moc"
