#include "tournament/match_player.h"

namespace jokenpo {
namespace {

/// A built-in bot, an external one, or one that failed the roll call.
class Contestant
{
public:
    Contestant(const Plan &plan, const StartupResult &startup, const BotRef &bot, Seat seat,
               Seed seed, const RunControl &control)
        : m_startup(startup)
        , m_seat(seat)
    {
        if (bot.builtIn) {
            m_builtIn.emplace(bot.builtIn->create({plan.rules.variant, plan.warmUp}), seat, seed);
        } else if (!startup.fault) {
            m_external = std::make_unique<ExternalBot>(bot, plan.rules, seed, plan.timeouts,
                                                       control.token());
        }
    }

    std::optional<Move> nextMove()
    {
        if (m_builtIn)
            return m_builtIn->nextMove();
        const auto answer = m_external ? m_external->nextMove() : std::nullopt;
        return answer ? std::optional(answer->move) : std::nullopt;
    }

    void observe(const Round &round)
    {
        if (m_builtIn)
            m_builtIn->observe(round);
        else
            m_external->observe(round.moves[m_seat], round.moves[opponentOf(m_seat)]);
    }

    MatchRecord::Side finish()
    {
        if (!m_external)
            return {.fault = m_startup.fault, .log = m_startup.log};
        m_external->finish();
        return {.fault = m_external->fault(),
                .warnings = m_external->warnings(),
                .log = m_external->log()};
    }

private:
    const StartupResult &m_startup;
    Seat m_seat;
    std::optional<SeededBot> m_builtIn;
    std::unique_ptr<ExternalBot> m_external;
};

} // namespace

std::optional<MatchRecord> playPairing(const Plan &plan, const Schedule &schedule,
                                       const Roster &roster, const Pairing &pairing,
                                       const RunControl &control)
{
    const auto contestantIn = [&](Seat seat) {
        const int entrant = pairing.entrants[seat];
        return Contestant(plan, roster[static_cast<std::size_t>(entrant)], plan.entrants[entrant],
                          seat, schedule.seedFor(pairing, seat), control);
    };
    Contestant one = contestantIn(Seat::One);
    Contestant two = contestantIn(Seat::Two);

    MatchRecord record{.pairing = pairing};
    record.moves.reserve(static_cast<std::size_t>(plan.rules.count));
    Match match(plan.rules);
    while (!match.isOver() && control.proceed()) {
        // Each is asked in turn, so that each has its whole deadline and a core to itself.
        const std::optional<Move> first = one.nextMove();
        const std::optional<Move> second = two.nextMove();
        if (!first || !second)
            break;
        match.play(*first, *second);
        record.moves.push_back({*first, *second});
        one.observe(match.rounds().back());
        two.observe(match.rounds().back());
    }

    record.sides = {one.finish(), two.finish()};
    if (control.isStopped())
        return std::nullopt;
    match.forfeit(record.forfeits());
    for (const Seat seat : bothSeats)
        record.sides[seat].score = match.tally(seat).score;
    return record;
}

} // namespace jokenpo
