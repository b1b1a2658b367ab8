#include "benchmarks/figures.h"
#include "challenges/challenge_run.h"
#include "challenges/rule_levels.h"

#include <QDate>

using namespace jokenpo;
using namespace jokenpo::test;

/// The first draw of a level works out all its rules and their pars, so it is the slowest.
int main()
{
    double slowestDraw = 0;
    double slowestCall = 0;
    Rng rng(1);
    for (QDate day(2027, 1, 8); day.year() == 2027; day = day.addDays(1)) {
        std::optional<ChallengeRun> drawn;
        slowestDraw = std::max(
            slowestDraw, secondsFor([&] { drawn.emplace(ChallengeId::Daily, day.toJulianDay()); }));
        ChallengeRun run = drawn.value_or(ChallengeRun());
        const std::unique_ptr<Bot> bot = run.opponent().create();
        for (int round = 0; round < 100; ++round) {
            const PerSeat<Move> moves{rng.pick(movesOf(Variant::Classic)), bot->choose(rng)};
            bot->observe(moves[Seat::Two], moves[Seat::One]);
            run.play(moves);
        }
        for (const Rule &call : {rng.pick(allWordings()), run.puzzle()->rule})
            slowestCall = std::max(slowestCall, secondsFor([&] { run.call(call); }));
    }
    const bool holds =
        report("drawing a day's puzzle, slowest of a year, ms", 1000 * slowestDraw, 50);
    return report("judging a call after 100 throws, slowest, ms", 1000 * slowestCall, 50) && holds
               ? 0
               : 1;
}
