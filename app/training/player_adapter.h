#pragma once

#include "players/player_ref.h"
#include "training/benchmark.h"

namespace jokenpo::training {

/// A built-in or external bot as the opponent in classic matches. It throws Error if it forfeits.
OpponentMaker opponentsFrom(const PlayerRef &bot, bool isIsolated);

} // namespace jokenpo::training
