#pragma once

#include "model/result.h"
#include "players/player_ref.h"

namespace jokenpo {

/// The bot in a file, for a place that takes only one. Nothing is unpacked, so it is quick.
Result<PlayerRef> singleBotIn(const QString &path);

} // namespace jokenpo
