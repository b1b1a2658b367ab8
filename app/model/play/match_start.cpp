#include "model/play/match_start.h"

namespace jokenpo {

MatchStart MatchStart::fresh(const MatchConfig &config, Seed seed)
{
    MatchStart start{config, seed, Match(config.rules)};
    for (PlayerRef &player : start.config.players.values)
        player = player.reread();
    start.makeInProcessBots();
    return start;
}

MatchStart MatchStart::resuming(const StoredMatch &stored, Seed fallbackSeed,
                                const Progress &progress)
{
    MatchStart start{.config = MatchConfig::of(stored),
                     .seed = stored.info.seed.value_or(fallbackSeed),
                     .match = stored.match,
                     .memory = stored.memory,
                     .isAssisted = stored.info.isAssisted,
                     .hasPeeked = stored.info.hasPeeked};
    start.makeInProcessBots(progress);
    return start;
}

void MatchStart::makeInProcessBots(const Progress &progress)
{
    const MemoryChange known = memory.latest();
    for (const Seat seat : bothSeats) {
        // A bot that starts again must not repeat the random moves that the player has seen.
        const Seed seatSeed = seatingOf(seat).seed;
        const Seed botSeed =
            known.firstRound == 0 ? seatSeed : deriveSeed(~seatSeed, known.firstRound);
        const PlayerRef &player = config.players[seat];
        if (const BotInfo *bot = player.botInfo())
            bots[seat] = seatInProcess(config.createBot(*bot, known.earlier), botSeed);
        else if (player.isTableBot())
            bots[seat] = seatBot(player, seatingOf(seat));
    }
    for (int index = known.firstRound; index < match.roundCount(); ++index) {
        progress.report(index, match.roundCount());
        const PerSeat<Move> &moves = match.rounds()[index].moves;
        for (const Seat seat : bothSeats) {
            if (bots[seat])
                bots[seat]->observe(moves[seat], moves[opponentOf(seat)]);
        }
    }
}

SeatingOptions MatchStart::seatingOf(Seat seat) const
{
    return {match.rules(), config.warmUp, deriveSeed(seed, static_cast<std::uint64_t>(seat))};
}

} // namespace jokenpo
