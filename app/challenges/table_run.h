#pragma once

#include "challenges/challenge_opponent.h"
#include "core/progress.h"

namespace jokenpo {

/// The match of a player's table, in seat one, in a challenge that is built.
struct TableRun
{
    Match match;
    int luckBand = 0; ///< Dice end within this many wins of level 19 times in 20.
    bool passes = false;

    static TableRun play(const Challenge &challenge, const ChallengeOpponent &opponent,
                         const BotTable &table, Seed seed, const Progress &progress = {});
};

} // namespace jokenpo
