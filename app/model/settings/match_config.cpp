#include "model/settings/match_config.h"

namespace jokenpo {

MatchConfig MatchConfig::of(const StoredMatch &stored)
{
    return {stored.info.players, stored.match.rules(), stored.info.warmUp};
}

bool MatchConfig::playsLike(const MatchConfig &other) const
{
    return rules == other.rules && warmUp == other.warmUp
           && players[Seat::One].toText() == other.players[Seat::One].toText()
           && players[Seat::Two].toText() == other.players[Seat::Two].toText();
}

} // namespace jokenpo
