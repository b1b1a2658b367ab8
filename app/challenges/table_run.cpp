#include "challenges/table_run.h"

#include "analysis/move_log.h"
#include "bots/table/table_bot.h"

namespace jokenpo {

TableRun TableRun::play(const Challenge &challenge, const ChallengeOpponent &opponent,
                        const BotTable &table, Seed seed, const Progress &progress)
{
    const MatchRules &rules = challenge.rules;
    SeededBot one(std::make_unique<TableBot>(table), Seat::One, deriveSeed(seed, 0));
    SeededBot two(opponent.create({rules.variant}), Seat::Two, deriveSeed(seed, 1));
    TableRun run{Match(rules),
                 static_cast<int>(MoveLog(rules.variant).chanceLeadBound(rules.count))};
    while (!run.match.isOver()) {
        progress.report(run.match.roundCount(), rules.count);
        run.match.play(one.nextMove(), two.nextMove());
        one.observe(run.match.rounds().back());
        two.observe(run.match.rounds().back());
    }
    const int wins = run.match.tally(Seat::One).wins;
    run.passes = challenge.goal == Goal::WinWithTable
                     ? wins >= goalWinShare * rules.count
                     : run.match.tally(Seat::Two).wins - wins <= run.luckBand;
    return run;
}

} // namespace jokenpo
