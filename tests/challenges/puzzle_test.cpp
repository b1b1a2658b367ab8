#include "challenges/puzzle.h"
#include "challenges/rule_levels.h"
#include "support/test_registry.h"

#include <QDate>
#include <QHash>
#include <QSet>
#include <QTest>

using namespace jokenpo;
using namespace Qt::StringLiterals;

namespace {

/// The puzzle's bot against random throws, after any rounds that are given.
std::vector<Round> logOf(const Puzzle &puzzle, int count, Rng &rng,
                         std::span<const Round> before = {})
{
    RuleBot bot(puzzle.rule, puzzle.opening);
    Match match;
    for (int round = 0; round < count; ++round) {
        const Move own = round < std::ssize(before) ? before[round].moves[Seat::One]
                                                    : rng.pick(movesOf(Variant::Classic));
        match.play(own, bot.choose(rng));
        bot.observe(match.rounds().back().moves[Seat::Two], own);
    }
    return match.rounds();
}

qsizetype wordingOf(const Rule &rule)
{
    return std::ranges::find(allWordings(), rule) - allWordings().begin();
}

} // namespace

class PuzzleTest : public QObject
{
    Q_OBJECT

private slots:
    void aRuleMeansWhatItSays()
    {
        using enum Move;
        const Rule rule{Condition::IWon,
                        {Action::Kind::WhatBeats, Action::Source::YourLast},
                        {Action::Kind::WhatLosesTo, Action::Source::MyEarlier}};
        QCOMPARE(rule.moveAfter({.myLast = Rock, .yourLast = Scissors}), Rock);
        QCOMPARE(rule.moveAfter({.myLast = Rock, .yourLast = Paper, .myEarlier = Scissors}), Paper);
        for (int index = 0; index < LastTwoRounds::count; ++index) {
            const LastTwoRounds last = LastTwoRounds::at(index);
            QCOMPARE(last.index(), index);
            QCOMPARE(holds(Condition::IWon, last),
                     beats(Variant::Classic, last.myLast, last.yourLast));
            QCOMPARE(holds(Condition::ILost, last),
                     beats(Variant::Classic, last.yourLast, last.myLast));
        }
    }

    void noDrawnRuleGetsStuck()
    {
        Rng rng(1);
        for (int level = 1; level <= highestLevel; ++level) {
            for (const RatedRule &rated : fitRulesAt(level)) {
                QVERIFY(isOfferedAt(level, rated.rule));
                for (int opening = 0; opening < 9; ++opening) {
                    const Puzzle puzzle{
                        level, rated.rule, {allMoves.at(opening / 3), allMoves.at(opening % 3)}};
                    const std::vector<Round> log = logOf(puzzle, 240, rng);
                    QSet<int> thrown;
                    for (const Round &round : std::span(log).last(200))
                        thrown << static_cast<int>(round.moves[Seat::Two]);
                    QCOMPARE(thrown.size(), 3);
                }
            }
        }
    }

    /// Whether a wording is right is found here by playing on for long, which judge() does not do.
    void everyWordingOfTheRightBehaviourIsAcceptedAndNoOther()
    {
        Rng rng(2);
        int synonyms = 0;
        for (QDate day(2027, 1, 1); day.year() < 2029; day = day.addDays(1)) {
            const Puzzle puzzle = Puzzle::ofDay(day.toJulianDay());
            const std::vector<Round> log = logOf(puzzle, 10, rng);
            QSet<int> arising;
            for (int future = 0; future < 30; ++future) {
                const std::vector<Round> longer =
                    logOf(puzzle, 10 + (future == 0 ? 1500 : 6), rng, log);
                for (std::size_t count = log.size(); count <= longer.size(); ++count)
                    arising << LastTwoRounds::of(std::span(longer).first(count)).index();
            }
            for (const Rule &call : allWordings()) {
                const bool isAlike = std::ranges::all_of(arising, [&](int index) {
                    return call.moveAfter(LastTwoRounds::at(index))
                           == puzzle.rule.moveAfter(LastTwoRounds::at(index));
                });
                // Judging every wrong wording too would take long.
                if (isAlike || rng.below(100) == 0)
                    QCOMPARE(!puzzle.judge(call, log), isAlike);
                synonyms += isAlike && call != puzzle.rule;
            }
        }
        QCOMPARE_GT(synonyms, 100);
    }

    void anObjectionIsTrue()
    {
        Rng rng(3);
        int inLog = 0;
        for (Seed seed = 0; seed < 400; ++seed) {
            const Puzzle puzzle = Puzzle::draw(1 + static_cast<int>(seed % 4), seed);
            const std::vector<Round> log = logOf(puzzle, 3, rng);
            const Rule call = rng.pick(allWordings());
            const std::optional<Objection> objection = puzzle.judge(call, log);
            if (!objection)
                continue;
            QCOMPARE(objection->called, call.moveAfter(objection->last));
            QCOMPARE(objection->real, puzzle.rule.moveAfter(objection->last));
            QCOMPARE_NE(objection->called, objection->real);
            const bool failsLog = call.moveAfter(LastTwoRounds::of(std::span(log).first(2)))
                                  != log[2].moves[Seat::Two];
            QCOMPARE(objection->round, failsLog ? std::optional(2) : std::nullopt);
            inLog += failsLog;
        }
        QVERIFY(inLog > 100 && inLog < 350);
    }

    void theAnswerWinsEveryRoundOfTheRealBot()
    {
        Rng rng(4);
        for (Seed seed = 0; seed < 100; ++seed) {
            const Puzzle puzzle = Puzzle::draw(4, seed);
            std::vector<Round> rounds = logOf(puzzle, 5, rng);
            for (const Round &round : puzzle.beatenAfter(std::vector(rounds), 10)) {
                QCOMPARE(round.outcome, Outcome::OneWins);
                QCOMPARE(round.moves[Seat::Two], puzzle.rule.moveAfter(LastTwoRounds::of(rounds)));
                rounds.push_back(round);
            }
        }
    }

    void theWeekGetsHarderAndNoRuleReturnsWithinHalfAYear()
    {
        QHash<qsizetype, QDate> lastSeen;
        for (QDate day(2027, 1, 1); day.year() < 2031; day = day.addDays(1)) {
            const Puzzle puzzle = Puzzle::ofDay(day.toJulianDay());
            QCOMPARE(puzzle.level, std::min(4, (day.dayOfWeek() + 3) / 2));
            const QDate before = std::exchange(lastSeen[wordingOf(puzzle.rule)], day);
            QVERIFY(!before.isValid() || before.daysTo(day) > 183);
        }
    }

    /// People on different systems and versions must meet the same bot.
    void theDailiesNeverChange()
    {
        QStringList week;
        for (int day = 1; day <= 7; ++day) {
            const Puzzle puzzle = Puzzle::ofDay(QDate(2027, 1, day).toJulianDay());
            week << u"%1 %2%3 %4"_s.arg(wordingOf(puzzle.rule))
                        .arg(static_cast<int>(puzzle.opening[0]))
                        .arg(static_cast<int>(puzzle.opening[1]))
                        .arg(puzzle.par);
        }
        QCOMPARE(week.join(u", "_s),
                 u"670 00 16, 276 02 15, 1202 11 14, 35 12 10, 283 02 14, 1320 10 10, 720 12 11"_s);
    }
};

REGISTER_TEST(PuzzleTest)
#include "puzzle_test.moc"
