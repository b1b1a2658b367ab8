#include "model/settings/match_config.h"

namespace jokenpo {

MatchConfig MatchConfig::of(const MatchInfo &info, const MatchRules &rules)
{
    MatchConfig config{.rules = rules, .warmUp = info.warmUp};
    for (const Seat seat : bothSeats) {
        const StoredPlayer &stored = info.players[seat];
        const BotRef bot = BotRef::fromText(stored.bot);
        Player &player = config.players[seat] = {.bot = bot.builtIn, .program = bot.program};
        (stored.bot.isEmpty() ? player.name : player.botName) = stored.name;
    }
    return config;
}

PlayMode MatchConfig::mode() const
{
    if (isPerson(Seat::One) != isPerson(Seat::Two))
        return PlayMode::Solo;
    return isPerson(Seat::One) ? PlayMode::TwoPeople : PlayMode::Watch;
}

std::optional<Seat> MatchConfig::soloSeat() const
{
    if (mode() != PlayMode::Solo)
        return std::nullopt;
    return isPerson(Seat::One) ? Seat::One : Seat::Two;
}

bool MatchConfig::playsLike(const MatchConfig &other) const
{
    return rules == other.rules && warmUp == other.warmUp
           && players[Seat::One].botRef() == other.players[Seat::One].botRef()
           && players[Seat::Two].botRef() == other.players[Seat::Two].botRef();
}

} // namespace jokenpo
