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

/// A fixed move for "otherwise" fills the log with one colour, which is too easy after level 2.
std::vector<RatedRule> rulesToDrawAt(int level)
{
    std::vector<RatedRule> rules = fitRulesAt(level);
    std::erase_if(rules, [level](const RatedRule &rated) {
        return level > 2 && !rated.rule.otherwise.hasSource();
    });
    return rules;
}

/// The order in which the dailies of a level go round.
std::vector<RatedRule> dailyRulesAt(int level)
{
    std::vector<RatedRule> rules = rulesToDrawAt(level);
    // std::shuffle differs between systems.
    Rng rng(level);
    for (std::size_t left = rules.size(); left > 1; --left)
        std::swap(rules[left - 1], rules[rng.below(left)]);
    // Two days in a row get different conditions, for as long as there is a choice.
    for (auto next = rules.begin() + 1; next != rules.end(); ++next) {
        const auto other = std::find_if(next, rules.end(), [&](const RatedRule &rated) {
            return rated.rule.condition != std::prev(next)->rule.condition;
        });
        if (other != rules.end())
            std::iter_swap(next, other);
    }
    return rules;
}

} // namespace

Puzzle Puzzle::draw(int level, Seed seed)
{
    Rng rng(seed);
    return withOpening(level, rng.pick(rulesToDrawAt(level)), rng);
}

Puzzle Puzzle::ofDay(std::int64_t julianDay)
{
    const int level = levelOfDay(julianDay);
    const std::vector<RatedRule> rules = dailyRulesAt(level);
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
