#include "bots/table/table_bot.h"
#include "challenges/challenge_run.h"
#include "support/challenge_players.h"
#include "support/rule_reasoner.h"
#include "support/test_registry.h"

#include <QDate>
#include <QTest>

#include <functional>

using namespace jokenpo;
using namespace jokenpo::test;

namespace {

/// An attempt with its bot.
struct Sitting
{
    Sitting(ChallengeId id, Seed seed)
        : run(id, seed)
        , rng(~seed)
    {
    }

    void play(Move own)
    {
        const Move theirs = bot->choose(botsDice);
        bot->observe(theirs, own);
        run.play({own, theirs});
    }

    [[nodiscard]] std::span<const Round> rounds() const { return run.match().rounds(); }
    /// Whether three stars are still at stake for the present match.
    [[nodiscard]] bool mayGetThree() const
    {
        return run.stars() == 3 && !run.isOver() && !run.isBetweenRules();
    }

    ChallengeRun run;
    Rng rng;
    Rng botsDice{rng.next()};
    std::unique_ptr<Bot> bot = run.opponent().create();
};

/// Plays one match of the attempt.
using Player = std::function<void(Sitting &)>;

void reason(Sitting &sitting)
{
    RuleReasoner reasoner(sitting.run.puzzle()->level, {});
    while (const std::optional<Move> own = reasoner.bestThrow(sitting.rounds())) {
        sitting.play(*own);
        reasoner.see(sitting.rounds());
    }
    sitting.run.call(reasoner.fitting().front());
}

void callAtRandom(Sitting &sitting)
{
    const RuleReasoner offered(sitting.run.puzzle()->level, {});
    while (sitting.mayGetThree()) {
        if (sitting.run.canCallRule())
            sitting.run.call(sitting.rng.pick(offered.fitting()));
        else
            sitting.play(anyMove(sitting.rng));
    }
}

/// It reasons perfectly from its log, and calls a sentence that fits.
void throwOnlyRock(Sitting &sitting)
{
    while (sitting.run.match().roundCount() < sitting.run.puzzle()->par)
        sitting.play(Move::Rock);
    const RuleReasoner reasoner(sitting.run.puzzle()->level, sitting.rounds());
    sitting.run.call(sitting.rng.pick(reasoner.fitting()));
}

/// Beats the darkest cell, and then calls the sentence that comes closest to the notebook.
void followNotebook(Sitting &sitting)
{
    while (sitting.run.match().roundCount() < sitting.run.puzzle()->par)
        sitting.play(beatDarkestCell(sitting.rounds(), sitting.rng));
    const Notebook notebook = mostLopsidedNotebook(sitting.rounds());
    std::vector<std::pair<LastTwoRounds, Move>> darkest;
    for (int index = 0; index < LastTwoRounds::count; index += 4) {
        const LastTwoRounds last = LastTwoRounds::at(index);
        if (const std::optional<Move> move = darkestAfter(notebook, {last.myLast, last.yourLast}))
            darkest.emplace_back(last, *move);
    }
    const RuleReasoner offered(sitting.run.puzzle()->level, {});
    sitting.run.call(*std::ranges::max_element(offered.fitting(), {}, [&](const Rule &rule) {
        return std::ranges::count_if(
            darkest, [&](const auto &cell) { return rule.moveAfter(cell.first) == cell.second; });
    }));
}

void countAndCall(Sitting &sitting)
{
    const ChallengeRun &run = sitting.run;
    const int surpriseAfter = run.opponent().change ? run.opponent().change->afterRound : 0;
    while (!run.isOver()) {
        sitting.play(anyMove(sitting.rng));
        if (const std::optional<TableCall> call =
                callOfCounts(run.challenge().id, sitting.rounds(), surpriseAfter))
            sitting.run.call(*call);
    }
}

void guessTable(Sitting &sitting)
{
    const Cue cue = TableCall::of(sitting.run.opponent()).cue;
    const auto column = [&] { return static_cast<int>(sitting.rng.below(3)); };
    while (!sitting.run.isOver()) {
        sitting.play(anyMove(sitting.rng));
        sitting.run.call(TableCall{cue, {column(), column(), cue == Cue::None ? 0 : column()}});
    }
}

Player throwing(const std::function<Move(Sitting &)> &choose)
{
    return [choose](Sitting &sitting) {
        while (!sitting.run.isOver())
            sitting.play(choose(sitting));
    };
}

/// The share of attempts that earn at least one, two and three stars. The daily mystery's are those
/// of two years.
std::array<double, starsPerChallenge> starShares(ChallengeId id, const Player &player)
{
    const bool isDaily = id == ChallengeId::Daily;
    const int attempts = isDaily ? 731 : 300;
    std::array<double, starsPerChallenge> shares{};
    for (int attempt = 0; attempt < attempts; ++attempt) {
        Sitting sitting(id, isDaily ? QDate(2027, 1, 1).toJulianDay() + attempt
                                    : deriveSeed(7, attempt));
        for (player(sitting); sitting.run.isBetweenRules(); player(sitting)) {
            sitting.run.beginNextRule();
            sitting.bot = sitting.run.opponent().create(sitting.run.puzzleIndex());
        }
        for (int star = sitting.run.hasPassed() ? sitting.run.stars() : 0; star > 0; --star)
            shares.at(star - 1) += 1.0 / attempts;
    }
    return shares;
}

double passShareOfTables(ChallengeId id, const std::function<BotTable(const BotTable &)> &tableFor)
{
    constexpr int attempts = 200;
    int passes = 0;
    for (Seed seed = 0; seed < attempts; ++seed) {
        const ChallengeOpponent opponent = ChallengeOpponent::draw(id, seed);
        SeededBot one(std::make_unique<TableBot>(tableFor(*opponent.tableAfter(0))), Seat::One,
                      deriveSeed(seed, 1));
        SeededBot two(opponent.create(), Seat::Two, deriveSeed(seed, 2));
        Match match(challengeOf(id).rules);
        while (!match.isOver()) {
            match.play(one.nextMove(), two.nextMove());
            one.observe(match.rounds().back());
            two.observe(match.rounds().back());
        }
        passes += match.tally(Seat::One).wins >= goalWinShare * match.roundCount();
    }
    return static_cast<double>(passes) / attempts;
}

void addRowsWithGoal(Goal goal)
{
    QTest::addColumn<ChallengeId>("id");
    for (int index = 0; index <= static_cast<int>(ChallengeId::Daily); ++index) {
        if (const Challenge &challenge = challengeOf(static_cast<ChallengeId>(index));
            challenge.goal == goal)
            QTest::newRow(std::string(challenge.key).c_str()) << challenge.id;
    }
}

} // namespace

class ChallengeFairnessTest : public QObject
{
    Q_OBJECT

private slots:
    void thoughtNamesARuleAndShortCutsDoNot_data() { addRowsWithGoal(Goal::CallRule); }

    void thoughtNamesARuleAndShortCutsDoNot()
    {
        QFETCH(const ChallengeId, id);
        const auto reasoned = starShares(id, reason);
        qInfo("reasoner: %.3f", reasoned[2]);
        QCOMPARE_GE(reasoned[0], 0.999);
        QCOMPARE_GE(reasoned[2], 0.9);
        if (id == ChallengeId::OneRule)
            return;
        for (const auto &[name, player] : {std::pair("notebook", &followNotebook),
                                           {"Rock", &throwOnlyRock},
                                           {"random calls", &callAtRandom}}) {
            const double share = starShares(id, player)[2];
            qInfo("%s: %.3f", name, share);
            QCOMPARE_LE(share, 0.1);
        }
    }

    void countingFindsATableAndGuessingSeldomDoes_data() { addRowsWithGoal(Goal::CallTable); }

    void countingFindsATableAndGuessingSeldomDoes()
    {
        QFETCH(const ChallengeId, id);
        const auto counted = starShares(id, countAndCall);
        const auto guessed = starShares(id, guessTable);
        qInfo("counting: %.3f, %.3f and %.3f; guessing: %.3f", counted[0], counted[1], counted[2],
              guessed[2]);
        QCOMPARE_GE(counted[0], 0.9);
        QCOMPARE_GE(counted[2], 0.75);
        QCOMPARE_LE(guessed[2], 0.15);
    }

    void aPlanWinsNineInTenAndDiceDoNot_data() { addRowsWithGoal(Goal::WinNineInTen); }

    void aPlanWinsNineInTenAndDiceDoNot()
    {
        QFETCH(const ChallengeId, id);
        const auto planned =
            starShares(id, throwing([id](Sitting &sitting) {
                           return id == ChallengeId::Bait
                                      ? baitAndStrike(sitting.rounds())
                                      : beatSafestReply(sitting.bot->expect().value_or(Forecast{}),
                                                        sitting.rng);
                       }));
        const double dice =
            starShares(id, throwing([](Sitting &sitting) { return anyMove(sitting.rng); }))[0];
        qInfo("plan: %.3f, %.3f and %.3f; dice: %.3f", planned[0], planned[1], planned[2], dice);
        QCOMPARE_GE(planned[0], 0.9);
        QCOMPARE_GE(planned[2], 0.25); // Three stars are within reach.
        QCOMPARE_LE(dice, 0.05);
        QCOMPARE_LE(starShares(id, throwing([](Sitting &) { return Move::Rock; }))[0], 0.05);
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
        QCOMPARE_GE(passShareOfTables(
                        id, [cue](const BotTable &shown) { return tableThatBeats(shown, cue); }),
                    0.9);
        QCOMPARE_LE(passShareOfTables(id, [](const auto &) { return BotTable::uniform({}); }),
                    0.05);
    }
};

REGISTER_TEST(ChallengeFairnessTest)
#include "challenge_fairness_test.moc"
