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
    const auto hasSamePlayer = [&](Seat seat) {
        const PlayerRef &mine = players[seat];
        const PlayerRef theirs = other.players[seat].withName({});
        return mine.withName({}) == theirs
               || (mine.hasSourceOf(theirs) && mine.reread().withName({}) == theirs);
    };
    return rules == other.rules && warmUp == other.warmUp
           && std::ranges::all_of(bothSeats, hasSamePlayer);
}

} // namespace jokenpo
