#include "tournament/match_player.h"

namespace jokenpo {
namespace {

/// A built-in bot, an external one, or one that failed the roll call.
class Contestant
{
public:
    Contestant(const Plan &plan, const Attendance &attendance, const BotRef &bot, Seat seat,
               Seed seed, const RunControl &control)
        : m_attendance(attendance)
        , m_seat(seat)
    {
        if (bot.builtIn) {
            m_builtIn.emplace(bot.builtIn->create({plan.rules.variant, plan.warmUp}), seat, seed);
        } else if (!attendance.fault) {
            m_external = std::make_unique<ExternalBot>(bot, plan.rules, seed, plan.deadlines,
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
            return {.fault = m_attendance.fault, .log = m_attendance.log};
        m_external->finish();
        return {
            .fault = m_external->fault(), .lapses = m_external->lapses(), .log = m_external->log()};
    }

private:
    const Attendance &m_attendance;
    Seat m_seat;
    std::optional<SeatedBot> m_builtIn;
    std::unique_ptr<ExternalBot> m_external;
};

} // namespace

std::optional<MatchRecord> playFixture(const Plan &plan, const Schedule &schedule,
                                       const Roster &roster, const Fixture &fixture,
                                       const RunControl &control)
{
    const auto contestantIn = [&](Seat seat) {
        const int entrant = fixture.entrants[seat];
        return Contestant(plan, roster[static_cast<std::size_t>(entrant)], plan.entrants[entrant],
                          seat, schedule.seedFor(fixture, seat), control);
    };
    Contestant one = contestantIn(Seat::One);
    Contestant two = contestantIn(Seat::Two);

    MatchRecord record{.fixture = fixture};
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
