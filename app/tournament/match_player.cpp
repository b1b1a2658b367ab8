#include "tournament/match_player.h"

namespace jokenpo {

std::optional<MatchRecord> playPairing(const Plan &plan, const Schedule &schedule,
                                       const Roster &roster, const Pairing &pairing,
                                       const RunControl &control)
{
    PerSeat<std::unique_ptr<SeatedBot>> bots;
    for (const Seat seat : bothSeats) {
        const int entrant = pairing.entrants[seat];
        if (const BotStatus &startup = roster[static_cast<std::size_t>(entrant)]; startup.fault)
            bots[seat] = seatAbsentBot({.fault = startup.fault, .log = startup.log});
        else
            bots[seat] = plan.seat(entrant, schedule.seedFor(pairing, seat), control.token());
    }

    MatchRecord record{.pairing = pairing};
    record.moves.reserve(static_cast<std::size_t>(plan.rules.count));
    Match match(plan.rules);
    while (!match.isOver() && control.proceed()) {
        // The bots are asked in turn, so that each has its whole timeout and a core to itself.
        const std::optional<protocol::Answer> one = bots[Seat::One]->nextMove();
        const std::optional<protocol::Answer> two = bots[Seat::Two]->nextMove();
        if (!one || !two)
            break;
        match.play(one->move, two->move);
        record.moves.push_back({one->move, two->move});
        bots[Seat::One]->observe(one->move, two->move);
        bots[Seat::Two]->observe(two->move, one->move);
    }

    for (const Seat seat : bothSeats) {
        bots[seat]->finish();
        const BotStatus status = bots[seat]->status();
        record.sides[seat] = {
            .fault = status.fault, .warnings = status.warnings, .log = status.log};
    }
    if (control.isStopped())
        return std::nullopt;

    match.forfeit(record.forfeits());
    for (const Seat seat : bothSeats)
        record.sides[seat].score = match.tally(seat).score;
    return record;
}

} // namespace jokenpo
