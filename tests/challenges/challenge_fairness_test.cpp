#include "bots/table/table_bot.h"
#include "challenges/goal_progress.h"
#include "support/challenge_players.h"
#include "support/test_registry.h"

#include <QDate>
#include <QTest>

#include <functional>

using namespace jokenpo;
using namespace jokenpo::test;

namespace {

/// Chooses from the rounds so far and the moves that the bot has announced.
using HandPlayer = std::function<Move(std::span<const Round>, const std::vector<Move> &, Rng &)>;

HandPlayer scriptedPlayerOf(const Challenge &challenge)
{
    return std::bind_front(scriptedMove, challenge);
}

HandPlayer dicePlayerOf(const Challenge &challenge)
{
    return [&](auto, const auto &, Rng &rng) { return rng.pick(movesOf(challenge.rules.variant)); };
}

int starsByHand(const Challenge &challenge, const ChallengeOpponent &opponent,
                const HandPlayer &player, Seed seed)
{
    const std::unique_ptr<Bot> bot =
        opponent.create({.variant = challenge.rules.variant, .warmUp = opponent.warmUp});
    Rng botsDice(deriveSeed(seed, 1));
    Rng playersDice(deriveSeed(seed, 2));
    Match match(challenge.rules);
    ForecastLog forecasts;
    GoalProgress progress;
    while (!progress.isDecided) {
        const std::vector<Move> announced = challenge.id == ChallengeId::OpenBook
                                                ? bot->explain().value_or(Explanation{}).candidates
                                                : std::vector<Move>{};
        const Move own = player(match.rounds(), announced, playersDice);
        const Move theirs = bot->choose(botsDice);
        if (challenge.goal == Goal::StayUnread) {
            const Forecast forecast = bot->expect().value_or(Forecast{});
            forecasts.add(forecast, guessFrom(challenge.rules.variant, forecast), own);
        }
        match.play(own, theirs);
        bot->observe(theirs, own);
        progress = GoalProgress::of(challenge, match, forecasts);
    }
    return challenge.starsFor(progress.figure);
}

/// The share of attempts that earned at least one, two and three stars.
std::array<double, starsPerChallenge> starShares(int attempts,
                                                 const std::function<int(Seed)> &starsOf)
{
    std::array<double, starsPerChallenge> shares{};
    for (int attempt = 0; attempt < attempts; ++attempt) {
        for (int star = starsOf(deriveSeed(7, attempt)); star > 0; --star)
            shares.at(star - 1) += 1.0 / attempts;
    }
    return shares;
}

std::array<double, starsPerChallenge> sharesByHand(const Challenge &challenge,
                                                   const HandPlayer &player)
{
    return starShares(1000, [&](Seed seed) {
        return starsByHand(challenge, ChallengeOpponent::draw(challenge.id, seed), player, seed);
    });
}

double passShareOfTables(ChallengeId id, int attempts,
                         const std::function<BotTable(const ChallengeOpponent &)> &tableFor)
{
    return starShares(attempts, [&](Seed seed) {
        const ChallengeOpponent opponent = ChallengeOpponent::draw(id, seed);
        const Challenge &challenge = challengeOf(id);
        SeededBot one(std::make_unique<TableBot>(tableFor(opponent)), Seat::One,
                      deriveSeed(seed, 1));
        SeededBot two(opponent.create({}), Seat::Two, deriveSeed(seed, 2));
        Match match(challenge.rules);
        while (!match.isOver()) {
            match.play(one.nextMove(), two.nextMove());
            one.observe(match.rounds().back());
            two.observe(match.rounds().back());
        }
        return tablePasses(challenge, match.tally(Seat::One).wins, match.tally(Seat::Two).wins);
    })[0];
}

} // namespace

class ChallengeFairnessTest : public QObject
{
    Q_OBJECT

private slots:
    void skillPassesAndDiceDoNot_data()
    {
        QTest::addColumn<ChallengeId>("id");
        for (const Challenge &challenge : twelveChallenges()) {
            if (!challenge.isBuilt())
                QTest::newRow(std::string(challenge.key).c_str()) << challenge.id;
        }
    }

    void skillPassesAndDiceDoNot()
    {
        QFETCH(const ChallengeId, id);
        const Challenge &challenge = challengeOf(id);
        const auto skill = sharesByHand(challenge, scriptedPlayerOf(challenge));
        qInfo("scripted: %.3f, %.3f and %.3f", skill[0], skill[1], skill[2]);
        QCOMPARE_GE(skill[0], 0.9);
        QCOMPARE_GE(skill[2], 0.25); // Three stars are within reach.
        if (challenge.goal == Goal::WinNineInTen) {
            const double dice = sharesByHand(challenge, dicePlayerOf(challenge))[0];
            qInfo("dice: %.3f", dice);
            QCOMPARE_LE(dice, 0.05);
        }
    }

    void aHabitFailsWhereDiceAreTheAnswer()
    {
        const HandPlayer cycler = [](std::span<const Round> rounds, const auto &, Rng &rng) {
            if (rounds.empty() || rng.below(4) == 0)
                return rng.pick(movesOf(Variant::Classic));
            return moveThatBeats(Variant::Classic, rounds.back().moves[Seat::One]);
        };
        QCOMPARE_LE(sharesByHand(challengeOf(ChallengeId::BeADie), cycler)[0], 0.05);
        QCOMPARE_LE(sharesByHand(challengeOf(ChallengeId::Final), cycler)[0], 0.2);
    }

    void oneMoveAllTheTimeSolvesNoMystery()
    {
        for (const ChallengeId id : {ChallengeId::Loop, ChallengeId::Echo, ChallengeId::SoreLoser,
                                     ChallengeId::Bait, ChallengeId::FiveHands}) {
            for (const Move move : movesOf(challengeOf(id).rules.variant)) {
                const HandPlayer stubborn = [move](auto, const auto &, Rng &) { return move; };
                QCOMPARE_LE(sharesByHand(challengeOf(id), stubborn)[0], 0.05);
            }
        }
    }

    void theRightTablePassesAndDiceDoNot_data()
    {
        QTest::addColumn<ChallengeId>("id");
        QTest::addColumn<Cue>("cue");
        QTest::newRow("counter") << ChallengeId::Counter << Cue::OwnMove;
        QTest::newRow("specialist") << ChallengeId::Specialist << Cue::BothMoves;
        QTest::newRow("specialist, by the result") << ChallengeId::Specialist << Cue::Result;
    }

    void theRightTablePassesAndDiceDoNot()
    {
        QFETCH(const ChallengeId, id);
        QFETCH(const Cue, cue);
        const double skill = passShareOfTables(id, 200, [cue](const ChallengeOpponent &opponent) {
            return tableThatBeats(*opponent.tableAfter(0), cue);
        });
        const double dice =
            passShareOfTables(id, 200, [](const auto &) { return BotTable::uniform({}); });
        qInfo("scripted: %.3f, dice: %.3f", skill, dice);
        QCOMPARE_GE(skill, 0.9);
        QCOMPARE_LE(dice, 0.05);
    }

    void onlyDiceHoldTheChampion()
    {
        const double dice = passShareOfTables(ChallengeId::Unreadable, 40,
                                              [](const auto &) { return BotTable::uniform({}); });
        qInfo("dice: %.3f", dice);
        QCOMPARE_GE(dice, 0.9);
        for (const Cue cue : allCues) {
            BotTable leaning = BotTable::uniform({Variant::Classic, cue});
            for (std::size_t row = 0; row < leaning.rows.size(); ++row)
                leaning.rows[row].at(row % 3) = 2;
            QCOMPARE(passShareOfTables(ChallengeId::Unreadable, 4,
                                       [&](const auto &) { return leaning; }),
                     0);
        }
    }

    void everyDailyBotOfAYearIsFair()
    {
        const Challenge &daily = challengeOf(ChallengeId::Daily);
        double worstSkill = 1;
        double bestDice = 0;
        for (QDate day(2027, 1, 1); day.year() == 2027; day = day.addDays(1)) {
            const Seed seedOfDay = ChallengeOpponent::seedOfDay(day.toJulianDay());
            const ChallengeOpponent opponent = ChallengeOpponent::draw(daily.id, seedOfDay);
            const auto passShare = [&](int attempts, const HandPlayer &player) {
                return starShares(attempts, [&](Seed seed) {
                    return starsByHand(daily, opponent, player, seed ^ seedOfDay);
                })[0];
            };
            worstSkill = std::min(worstSkill, passShare(50, scriptedPlayerOf(daily)));
            bestDice = std::max(bestDice, passShare(300, dicePlayerOf(daily)));
        }
        qInfo("scripted, worst day: %.3f; dice, best day: %.3f", worstSkill, bestDice);
        QCOMPARE_GE(worstSkill, 0.9);
        QCOMPARE_LE(bestDice, 0.05);
    }
};

REGISTER_TEST(ChallengeFairnessTest)
#include "challenge_fairness_test.moc"
