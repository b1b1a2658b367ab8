#pragma once

#include "core/bot.h"

#include <functional>

namespace jokenpo::training {

/// The length of a match in the competitions.
inline constexpr int matchRounds = 1000;

/// One match's opponent, of whatever kind.
class Opponent
{
public:
    Opponent() = default;
    Opponent(const Opponent &) = delete;
    Opponent &operator=(const Opponent &) = delete;
    virtual ~Opponent() = default;

    /// Plays a round against `faced`, which it is told only afterwards, and returns its own move.
    virtual Move play(Move faced) = 0;
};

/// Supplies a fresh opponent for each match.
using Entrant = std::function<std::unique_ptr<Opponent>(Seed)>;

std::unique_ptr<Opponent> asOpponent(std::unique_ptr<Bot> bot, Seed seed);

/// Plays a match, and returns the bot's wins minus its losses.
int leadOver(Opponent &opponent, Bot &bot, Variant variant, Seed seed, int rounds = matchRounds);

} // namespace jokenpo::training
