#pragma once

#include "tournament/match_record.h"
#include "tournament/roster.h"
#include "tournament/run_control.h"

namespace jokenpo {

/// Plays one pairing with fresh bots. It blocks, and gives nothing if it was stopped.
std::optional<MatchRecord> playPairing(const Plan &plan, const Schedule &schedule,
                                       const Roster &roster, const Pairing &pairing,
                                       const RunControl &control);

} // namespace jokenpo
