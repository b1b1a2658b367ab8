#pragma once

#include "core/match.h"

// The rules that the bot of a puzzle follows. They are for three moves, and speak as the bot.

namespace jokenpo {

/// All that a rule can look at.
struct LastTwoRounds
{
    static constexpr int count = 81;

    Move myLast = Move::Rock;
    Move yourLast = Move::Rock;
    Move myEarlier = Move::Rock;
    Move yourEarlier = Move::Rock;

    /// There must be at least two rounds. The bot has seat two.
    static LastTwoRounds of(std::span<const Round> rounds);

    /// Numbers them from 0 to count - 1.
    [[nodiscard]] int index() const;
    static LastTwoRounds at(int index);

    [[nodiscard]] LastTwoRounds after(Move mine, Move yours) const
    {
        return {mine, yours, myLast, yourLast};
    }

    bool operator==(const LastTwoRounds &) const = default;
};

enum class Condition : std::uint8_t {
    None,
    IWon,
    ILost,
    WeTied,
    YouRepeated,
    YouThrewRock,
    YouThrewPaper,
    YouThrewScissors,
};

/// Condition::None always holds.
bool holds(Condition condition, const LastTwoRounds &last);

/// What to throw: a fixed move, or one that follows from an earlier move.
struct Action
{
    enum class Kind : std::uint8_t { Rock, Paper, Scissors, SameAs, WhatBeats, WhatLosesTo };
    enum class Source : std::uint8_t { MyLast, YourLast, MyEarlier, YourEarlier };

    Kind kind = Kind::Rock;
    Source source = Source::MyLast; ///< It is always MyLast for a fixed move.

    [[nodiscard]] bool hasSource() const { return kind >= Kind::SameAs; }
    [[nodiscard]] Move moveAfter(const LastTwoRounds &last) const;

    bool operator==(const Action &) const = default;
};

/// "If `condition`, I throw `then`. Otherwise I throw `otherwise`." With no condition the two
/// actions are the same.
struct Rule
{
    Condition condition = Condition::None;
    Action then;
    Action otherwise;

    [[nodiscard]] Move moveAfter(const LastTwoRounds &last) const
    {
        return (holds(condition, last) ? then : otherwise).moveAfter(last);
    }

    bool operator==(const Rule &) const = default;
};

/// The move that beats this one, of three.
Move moveAbove(Move move);

} // namespace jokenpo
