#pragma once

#include "bots/forecasting/recent_rounds.h"
#include "core/reasons.h"

namespace jokenpo {

/// A record that backs a reason looks this many times back at most.
inline constexpr int recordLength = 20;

/// The topic under which a player's habit in this context is told.
Topic topicOf(const Context &context);

/// A Reason, with no record yet, for each topic that pushes at all.
std::vector<Reason> reasonsFrom(const MoveCycle &cycle, const PerTopic<Scores> &contributions);

/// Whether a record is worth quoting: it has held more than once, and clearly more often than
/// `chance`.
bool beatsChance(const Score &record, float chance);

} // namespace jokenpo
