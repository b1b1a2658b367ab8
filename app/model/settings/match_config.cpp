#include "model/settings/match_config.h"

namespace jokenpo {

MatchConfig MatchConfig::of(const StoredMatch &stored)
{
    // A later version's export can name a revision that this one does not have.
    const int revision = stored.info.revision;
    const bool isKnown = revision >= 1 && revision <= latestBotRevision;
    return {stored.info.players, stored.match.rules(), stored.info.warmUp,
            isKnown ? revision : unknownRevision, stored.info.challenge};
}

BotSettings MatchConfig::botSettings(PastMatches memory) const
{
    return {rules.variant, warmUp, rules.scoring,
            revision == unknownRevision ? latestBotRevision : revision, std::move(memory)};
}

bool MatchConfig::playsLike(const MatchConfig &other) const
{
    return rules == other.rules && warmUp == other.warmUp
           && players[Seat::One].toText() == other.players[Seat::One].toText()
           && players[Seat::Two].toText() == other.players[Seat::Two].toText();
}

} // namespace jokenpo
