#pragma once

#include "bots/rule/rule_bot.h"

namespace jokenpo {

/// Why a call is wrong: after `last`, the bot throws `real` and the call says `called`.
struct Objection
{
    LastTwoRounds last;
    Move called = Move::Rock;
    Move real = Move::Rock;
    /// The index of the round in which that happened. Empty if it is yet to happen.
    std::optional<int> round;
};

/// A rule to be named.
struct Puzzle
{
    int level = 1;
    Rule rule;
    Opening opening{};
    int par = 0;

    /// The same seed draws the same puzzle on every system.
    static Puzzle draw(int level, Seed seed);

    /// The daily mystery, by the date's Julian day number. No rule returns within half a year.
    static Puzzle ofDay(std::int64_t julianDay);
    static int levelOfDay(std::int64_t julianDay);

    /// Empty if the call is right, which is when it agrees with the bot in all that can still
    /// happen. The rounds must include the opening.
    [[nodiscard]] std::optional<Objection> judge(const Rule &call,
                                                 std::span<const Round> rounds) const;

    /// The next rounds after these, against a player who knows the rule.
    [[nodiscard]] std::vector<Round> beatenAfter(std::span<const Round> rounds, int count) const;

    bool operator==(const Puzzle &) const = default;
};

} // namespace jokenpo
