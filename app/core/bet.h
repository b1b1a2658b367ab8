#pragma once

#include "core/match.h"

namespace jokenpo {

// In the bet, a bot guesses each of a person's throws and plays the one move that answers its
// guess. So a match's moves also hold its guesses, and nothing else needs to be stored.

inline constexpr int betRounds = 30;

/// The right guesses that win the bet for the bot. Against dice it gets that many 17 times in 100
/// with three moves, and 13 times with five.
int betTarget(Variant variant);

/// The move that the bot throws for a guess. It beats the guess, and no two guesses share one.
/// Stored bets depend on it, so it must never change.
Move answerTo(Variant variant, Move guess);
/// The inverse of answerTo().
Move guessBehind(Variant variant, Move answer);

/// `person` is the seat whose throws are guessed.
bool wasGuessed(Variant variant, const Round &round, Seat person);

/// The probability of at least this many right guesses in a bet against dice.
double chanceOfGuessing(Variant variant, int count);

/// How a bet stands.
struct BetScore
{
    static BetScore of(const Match &match, Seat person);

    /// The winner as an Outcome. It is a tie until there is one.
    [[nodiscard]] Outcome outcome() const;

    int target = 0;
    int throws = 0;
    int guessed = 0;
    /// The bot's seat once it has reached the target, and the person's once it no longer can.
    std::optional<Seat> winner;
    int decidedAfter = 0; ///< How many throws it took to have a winner.
};

} // namespace jokenpo
