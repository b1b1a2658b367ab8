#pragma once

#include "bots/forecasting/recent_rounds.h"
#include "core/reasons.h"
#include "core/recorded_game.h"

namespace jokenpo {

/// The counts quoted for a reason ("15 times in 20") cover at most this many occasions.
inline constexpr int recordLength = 20;

/// The topic under which an explanation lists habits in this context.
Topic topicOf(const Context &context);

/// One Reason for each topic that favours some move, with those that add most to the `expected`
/// move first. Their `record` and `habit` are left empty.
std::vector<Reason> reasonsFrom(const MoveCycle &cycle, const PerTopic<Scores> &contributions,
                                Move expected);

/// For a reason about Favourites or Rewards, sets `claim`, `record` and `habit` from the player's
/// `latest` rounds, so that it calls a move their favourite, or says that the move has been
/// winning, only when that is true. Other reasons are left as they are.
void checkClaim(Reason &reason, const RecordedGame &latest);

/// Whether a record is worth quoting: it has at least two hits, and clearly more than a hit rate of
/// `chance` would give.
bool beatsChance(const HitCount &record, float chance);

} // namespace jokenpo
