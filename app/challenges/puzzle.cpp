#include "challenges/puzzle.h"

#include "challenges/rule_levels.h"

#include <algorithm>

namespace jokenpo {
namespace {

/// From Monday, which is the day that Julian day numbers divisible by 7 have.
constexpr std::array levelsOfWeek{2, 2, 3, 3, 4, 4, 4};

Puzzle withOpening(int level, const RatedRule &rated, Rng &rng)
{
    const std::span<const Move> moves = movesOf(Variant::Classic);
    return {level, rated.rule, {rng.pick(moves), rng.pick(moves)}, rated.par};
}

} // namespace

Puzzle Puzzle::draw(int level, Seed seed)
{
    Rng rng(seed);
    return withOpening(level, rng.pick(fitRulesAt(level)), rng);
}

Puzzle Puzzle::ofDay(std::int64_t julianDay)
{
    const int level = levelOfDay(julianDay);
    // Each level goes round its rules in one shuffled order. std::shuffle differs between systems.
    std::vector<RatedRule> rules = fitRulesAt(level);
    Rng order(level);
    for (std::size_t left = rules.size(); left > 1; --left)
        std::swap(rules[left - 1], rules[order.below(left)]);

    const std::span<const int> daysBefore = std::span(levelsOfWeek).first(julianDay % 7);
    const std::int64_t turn = julianDay / 7 * std::ranges::count(levelsOfWeek, level)
                              + std::ranges::count(daysBefore, level);
    Rng rng(deriveSeed(0, julianDay));
    return withOpening(level, rules[turn % rules.size()], rng);
}

int Puzzle::levelOfDay(std::int64_t julianDay)
{
    return levelsOfWeek.at(julianDay % 7);
}

std::optional<Objection> Puzzle::judge(const Rule &call, std::span<const Round> rounds) const
{
    const auto differs = [&](const LastTwoRounds &last) {
        return call.moveAfter(last) != rule.moveAfter(last);
    };
    // What can still happen, the soonest first.
    std::vector<LastTwoRounds> possible{LastTwoRounds::of(rounds)};
    for (std::size_t next = 0; next < possible.size(); ++next) {
        const LastTwoRounds last = possible[next];
        for (const Move yours : movesOf(Variant::Classic)) {
            const LastTwoRounds after = last.after(rule.moveAfter(last), yours);
            if (std::ranges::find(possible, after) == possible.end())
                possible.push_back(after);
        }
    }
    const auto future = std::ranges::find_if(possible, differs);
    if (future == possible.end())
        return std::nullopt;

    for (int round = static_cast<int>(rounds.size()) - 1; round >= openingRounds; --round) {
        if (const LastTwoRounds last = LastTwoRounds::of(rounds.first(round)); differs(last))
            return Objection{last, call.moveAfter(last), rule.moveAfter(last), round};
    }
    return Objection{*future, call.moveAfter(*future), rule.moveAfter(*future)};
}

std::vector<Round> Puzzle::beatenAfter(std::span<const Round> rounds, int count) const
{
    Match match;
    for (LastTwoRounds last = LastTwoRounds::of(rounds); match.roundCount() < count;) {
        const Move move = rule.moveAfter(last);
        match.play(moveAbove(move), move);
        last = last.after(move, moveAbove(move));
    }
    return match.rounds();
}

} // namespace jokenpo
