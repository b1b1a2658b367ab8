#include "model/settings/match_config.h"

#include "bots/betting_bot.h"
#include "core/bet.h"

namespace jokenpo {

MatchConfig MatchConfig::of(const StoredMatch &stored)
{
    return {stored.info.players, stored.match.rules(), stored.info.warmUp, stored.info.challenge};
}

BotSettings MatchConfig::botSettings(PastMatches memory) const
{
    return {rules.variant, warmUp, rules.scoring, std::move(memory)};
}

MatchConfig MatchConfig::ofBet(const PlayerRef &person, Variant variant, int warmUp)
{
    return {{person, PlayerRef::builtIn(mindReaderId)},
            {variant, Length::Rounds, betRounds},
            warmUp,
            betKey};
}

std::unique_ptr<Bot> MatchConfig::createBot(const BotInfo &bot, PastMatches memory) const
{
    std::unique_ptr<Bot> plain = bot.create(botSettings(std::move(memory)));
    return isBet() ? std::make_unique<BettingBot>(rules.variant, std::move(plain))
                   : std::move(plain);
}

bool MatchConfig::playsLike(const MatchConfig &other) const
{
    const auto hasSamePlayer = [&](Seat seat) {
        const PlayerRef &mine = players[seat];
        const PlayerRef theirs = other.players[seat].withName({});
        return mine.withName({}) == theirs
               || (mine.hasSourceOf(theirs) && mine.reread().withName({}) == theirs);
    };
    return rules == other.rules && warmUp == other.warmUp && challenge == other.challenge
           && std::ranges::all_of(bothSeats, hasSamePlayer);
}

} // namespace jokenpo
