#include "support/moves.h"
#include "support/must.h"
#include "support/strong_bots.h"
#include "support/test_registry.h"

#include <QTest>

#include <ranges>
#include <set>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

using Claim = Reason::Claim;

/// Whether the habit's conditions held before the round with this index.
bool habitApplies(const Habit &habit, const RecordedGame &match, std::size_t index)
{
    const bool needsLastRound =
        habit.action != Habit::Action::Play || habit.afterFacing || habit.afterPayoff;
    if (index < habit.afterMoves.size() || (index == 0 && needsLastRound))
        return false;
    for (std::size_t earlier = index - habit.afterMoves.size();
         const Move move : habit.afterMoves) {
        if (match.rounds[earlier++][Seat::One] != move)
            return false;
    }
    if (!needsLastRound)
        return true;
    const auto [own, faced] = match.rounds[index - 1].values;
    const int result = payoff(match.variant, own, faced);
    return habit.afterFacing.value_or(faced) == faced
           && habit.afterPayoff.value_or(result) == result;
}

/// Whether playing `played` in the round with this index is what the reason's habit says.
bool followsHabit(const Reason &reason, const RecordedGame &match, std::size_t index, Move played)
{
    using enum Habit::Action;
    const Habit::Action action = must(reason.habit).action;
    if (action == Play)
        return played == reason.move;
    const bool isAboutOwn = action == Repeat || action == BeatOwn || action == LoseToOwn;
    const int result =
        payoff(match.variant, played, match.rounds[index - 1][isAboutOwn ? Seat::One : Seat::Two]);
    if (action == Repeat || action == CopyFaced)
        return result == 0;
    return result == (action == BeatOwn || action == BeatFaced ? 1 : -1);
}

/// Counts the habit on the latest `trials` occasions that these matches gave for it.
HitCount recount(const Reason &reason, const PastMatches &matches, int trials)
{
    HitCount count;
    for (const RecordedGame &match : std::views::reverse(matches)) {
        for (std::size_t index = match.rounds.size(); index-- > 0 && count.trials < trials;) {
            if (!habitApplies(must(reason.habit), match, index))
                continue;
            ++count.trials;
            count.hits +=
                followsHabit(reason, match, index, match.rounds[index][Seat::One]) ? 1 : 0;
        }
    }
    return count;
}

/// How often the seat played each move in the latest rounds of these matches.
MoveCounts latestMoves(const PastMatches &matches, Seat seat, int rounds)
{
    MoveCounts counts;
    for (const RecordedGame &match : latestRounds(matches, rounds)) {
        for (const PerSeat<Move> &round : match.rounds)
            ++counts[round[seat]];
    }
    return counts;
}

void verifyFavourite(const Reason &reason, const PastMatches &matches)
{
    const int rounds = must(reason.record).trials;
    const MoveCounts counts = latestMoves(matches, Seat::One, rounds);
    if (reason.claim == Claim::Overdue) {
        QCOMPARE(counts[reason.move], 0);
        return;
    }
    for (const Move other : allMoves)
        QVERIFY(other == reason.move || counts[other] < counts[reason.move]);
}

void verifyReward(const Reason &reason, const PastMatches &matches)
{
    const MoveCounts faced = latestMoves(matches, Seat::Two, must(reason.record).trials);
    const Variant variant = matches.back().variant;
    int wins = 0;
    int losses = 0;
    for (const Move move : movesOf(variant)) {
        wins += beats(variant, reason.move, move) ? faced[move] : 0;
        losses += beats(variant, move, reason.move) ? faced[move] : 0;
    }
    QCOMPARE(reason.record, (HitCount{wins, totalOf(faced)}));
    QVERIFY(reason.claim == Claim::Plain ? wins > losses : wins < losses);
}

/// The last of `matches` is the one being played.
void verifyIsTrue(const Reason &reason, const PastMatches &matches)
{
    if (reason.habit) {
        const RecordedGame &match = matches.back();
        QVERIFY(habitApplies(*reason.habit, match, match.rounds.size()));
        QVERIFY(followsHabit(reason, match, match.rounds.size(), reason.move));
        QCOMPARE(reason.record, recount(reason, matches, must(reason.record).trials));
    }
    if (reason.claim == Claim::Hunch)
        QVERIFY(!reason.record);
    else if (reason.topic == Topic::Favourites)
        verifyFavourite(reason, matches);
    else if (reason.topic == Topic::Rewards)
        verifyReward(reason, matches);
}

/// A player who mostly keeps to one of four habits.
Move habitualMove(const RecordedGame &match, int habit, Rng &rng)
{
    if (match.rounds.empty() || rng.below(3) == 0)
        return rng.pick(movesOf(match.variant));
    const auto [own, faced] = match.rounds.back().values;
    return std::array{Move::Paper, own, counterTo(match.variant, own),
                      counterTo(match.variant, faced)}[habit];
}

} // namespace

/// The reasons that the strong bots give must explain their guess, and be true of the moves.
class ReasonsTest : public QObject
{
    Q_OBJECT

private slots:
    void everyClaimAndCountIsTrue_data() { addBothBotsAndVariants(); }
    void everyClaimAndCountIsTrue()
    {
        QFETCH(const QByteArray, id);
        QFETCH(const Variant, variant);
        Rng rng(11);
        std::set<Claim> claims;
        int habits = 0;
        PastMatches matches;
        for (int number = 0; number < 16; ++number) {
            if (id == "champion" || number % 4 == 0)
                matches.clear();
            const auto bot = makeStrongBot(id, {.variant = variant, .memory = matches});
            RecordedGame &match = matches.emplace_back(RecordedGame{variant});
            for (auto left = 3 + rng.below(40); left > 0 && !QTest::currentTestFailed(); --left) {
                const Explanation explanation = must(bot->explain());
                const Move expected = likeliestMoves(variant, explanation.forecast).front();
                for (const Reason &reason : explanation.reasons().parts) {
                    verifyIsTrue(reason, matches);
                    QCOMPARE(reason.move == expected, reason.contribution[expected] > 1e-6F);
                    claims.insert(reason.claim);
                    habits += reason.habit ? 1 : 0;
                }
                verifyReasonsAddUp(*bot, variant);
                const Move own = bot->choose(rng);
                match.rounds.push_back({habitualMove(match, number / 4, rng), own});
                bot->observe(own, match.rounds.back()[Seat::One]);
            }
        }
        QCOMPARE(claims.size(), 3);
        QCOMPARE_GT(habits, 100);
    }

    void aPlayerWhoCyclesIsNeverToldOfAFalseFavourite()
    {
        ChampionBot bot({Variant::Spock});
        PastMatches matches{{Variant::Spock}};
        Rng rng(1);
        int overdue = 0;
        for (const Move move : moves(u"RPSLK"_s.repeated(12))) {
            const Explanation explanation = must(bot.explain());
            for (const Reason &reason : explanation.reasons().parts) {
                if (reason.topic != Topic::Favourites)
                    continue;
                verifyIsTrue(reason, matches);
                overdue += reason.claim == Claim::Overdue && reason.move == move ? 1 : 0;
            }
            const Move own = bot.choose(rng);
            matches.back().rounds.push_back({move, own});
            bot.observe(own, move);
        }
        QCOMPARE_GT(overdue, 10);
    }

    void theMindReaderSoonReadsAPlainPattern_data()
    {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<int>("roundsNeeded");
        for (const char *pattern : {"R", "P", "S"})
            QTest::newRow(pattern) << QString::fromLatin1(pattern) << 4;
        for (const char *pattern : {"RPS", "SPR"})
            QTest::newRow(pattern) << QString::fromLatin1(pattern) << 4;
    }

    void theMindReaderSoonReadsAPlainPattern()
    {
        QFETCH(const QString, pattern);
        QFETCH(const int, roundsNeeded);
        for (Seed seed = 0; seed < 30; ++seed) {
            MindReaderBot bot({});
            Rng rng(seed);
            for (int round = 0; const Move move : moves(pattern.repeated(12))) {
                const Explanation explanation = must(bot.explain());
                const Move expected =
                    likeliestMoves(Variant::Classic, explanation.forecast).front();
                QCOMPARE(explanation.reasons().parts.front().move, expected);
                if (round++ >= roundsNeeded)
                    QVERIFY2(expected == move, qPrintable(u"round %1"_s.arg(round)));
                bot.observe(bot.choose(rng), move);
            }
        }
    }
};

REGISTER_TEST(ReasonsTest)
#include "reasons_test.moc"
