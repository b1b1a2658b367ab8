#include "model/settings/match_config.h"

namespace jokenpo {

MatchConfig MatchConfig::of(const StoredMatch &stored)
{
    return {stored.info.players, stored.match.rules(), stored.info.warmUp, stored.info.challenge};
}

BotSettings MatchConfig::botSettings(PastMatches memory) const
{
    return {rules.variant, warmUp, rules.scoring, std::move(memory)};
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
