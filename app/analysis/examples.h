#pragma once

#include "analysis/tells.h"

namespace jokenpo {

/// One throw that shows a tell, with what came before it.
struct Example
{
    MoveContext context; ///< Only the moves that the tell depends on.
    Move move = Move::Rock;
    int round = 0; ///< In a match, the round of `move`, counted from 0.
    int times = 1; ///< In a MoveLog, how often it happened.

    /// How many rounds before `move` the example starts.
    [[nodiscard]] int roundsBefore() const;

    bool operator==(const Example &) const = default;
};

inline constexpr std::size_t maxExamples = 3;

/// What the player in a seat knew before a round. Rounds before `firstRound` do not count.
MoveContext contextOf(std::span<const Round> rounds, Seat seat, int round, int firstRound = 0);
/// Leaves out the moves that the pattern does not depend on.
MoveContext relevantPart(const MoveContext &context, const Pattern &pattern);

/// The commonest ways in which the log shows the tell.
std::vector<Example> examplesIn(const MoveLog &log, const Tell &tell);

/// What gave a person away in a bet.
struct Giveaway
{
    /// Their strongest tell or else, as a suspicion, the habit that fits the most right guesses
    /// beyond chance. There is no suspicion if the bot did no better than luck, or no habit fits
    /// three guesses. Rounds before `firstRound` are not used.
    static std::optional<Giveaway> of(const Match &bet, Seat person, int firstRound = 0);

    Tell tell;
    bool isBeyondLuck = false;
    std::vector<Example> examples; ///< In the order of their rounds.
};

} // namespace jokenpo
