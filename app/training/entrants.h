#pragma once

#include "players/player_ref.h"
#include "training/opponent.h"

namespace jokenpo::training {

/// A built-in or external bot in classic matches. Its opponents throw Error if they forfeit.
Entrant entrantOf(const PlayerRef &bot, bool isIsolated = true);

} // namespace jokenpo::training
