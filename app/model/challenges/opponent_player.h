#pragma once

#include "challenges/challenge_opponent.h"
#include "players/player_ref.h"

namespace jokenpo {

/// What a bot is called while it is a secret who it is. The name is stored with the match, so it is
/// one that needs no translation.
inline constexpr QLatin1StringView mysteryName("Enigma");

/// The opponent as a player. Of one that changes its table, this holds only the first.
inline PlayerRef playerOf(const Challenge &challenge, const ChallengeOpponent &opponent)
{
    const PlayerRef bot =
        opponent.table
            ? PlayerRef::tableBot(*opponent.table)
            : PlayerRef::builtIn(opponent.builtIn ? opponent.builtIn->id : puzzleBot().id);
    return challenge.isMystery() ? bot.withName(mysteryName) : bot;
}

} // namespace jokenpo
