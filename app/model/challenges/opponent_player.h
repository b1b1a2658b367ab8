#pragma once

#include "challenges/challenge_opponent.h"
#include "players/player_ref.h"

namespace jokenpo {

/// The opponent as a player. Of one that changes its table, this holds only the first.
inline PlayerRef playerOf(const ChallengeOpponent &opponent)
{
    return opponent.builtIn ? PlayerRef::builtIn(opponent.builtIn->id)
                            : PlayerRef::tableBot(*opponent.tableAfter(0));
}

} // namespace jokenpo
