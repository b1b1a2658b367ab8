#include "model/play/match_start.h"

namespace jokenpo {

MatchStart MatchStart::fresh(const MatchConfig &config, Seed seed)
{
    MatchStart start{config, seed, Match(config.rules)};
    for (const Seat seat : bothSeats) {
        if (const PlayerRef &player = config.players[seat]; !player.isPerson() && !player.program())
            start.bots[seat] = seatBot(player, start.seatingOf(seat));
    }
    return start;
}

MatchStart MatchStart::resuming(const StoredMatch &stored, Seed fallbackSeed,
                                const Progress &progress)
{
    MatchStart start = fresh(MatchConfig::of(stored), stored.info.seed.value_or(fallbackSeed));
    start.match = stored.match;
    start.isAssisted = stored.info.isAssisted;
    for (int told = 0; const Round &round : stored.match.rounds()) {
        progress.report(told++, stored.match.roundCount());
        for (const Seat seat : bothSeats) {
            if (start.bots[seat])
                start.bots[seat]->observe(round.moves[seat], round.moves[opponentOf(seat)]);
        }
    }
    return start;
}

SeatingOptions MatchStart::seatingOf(Seat seat) const
{
    return {match.rules(), config.warmUp, deriveSeed(seed, static_cast<std::uint64_t>(seat))};
}

} // namespace jokenpo
