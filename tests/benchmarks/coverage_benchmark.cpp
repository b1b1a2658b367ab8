// Measures how often the standings' 95% intervals hold the true value, and prints the table of
// docs/internals.md.

#include "support/coverage.h"
#include "support/must.h"
#include "support/tournaments.h"

#include <QCoreApplication>
#include <QTextStream>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

constexpr int drawnTournaments = 4000;

/// 95%, less four standard errors of the simulation, because the worst of many figures counts.
constexpr double leastCoverage = 0.936;

Plan lineUpOf(const QString &bots, int poolGames = 2000)
{
    Plan plan = planOf(bots.split(u' '));
    plan.games = poolGames;
    return plan;
}

bool coverageHolds(const QString &title, const Plan &plan, double forfeitShare = 0)
{
    const MatchPool pool(plan, forfeitShare);
    const int fewest = must(gamesForMargin(plan));
    MatchPool::Coverage worst;
    QStringList margins;
    for (const int games : {fewest, 3, 5, 7, 10, 15, 25, 30, 50, 70, 100, 200, 300, 500, 1000}) {
        if (games < fewest)
            continue;
        const MatchPool::Coverage coverage = pool.coverage(games, drawnTournaments);
        worst.shown = std::min(worst.shown, coverage.shown);
        worst.welchAlone = std::min(worst.welchAlone, coverage.welchAlone);
        if (margins.isEmpty() || games == 100 || games == 1000)
            margins << QString::number(coverage.meanMargin, 'f', 3);
    }
    QTextStream(stdout) << u"| %1 | %2 | %3% | %4% | %5 |\n"_s.arg(
        title, QString::number(fewest), QString::number(100 * worst.shown, 'f', 1),
        QString::number(100 * worst.welchAlone, 'f', 1), margins.join(", "_L1));
    return worst.shown >= leastCoverage;
}

} // namespace

int main(int argc, char **argv)
try {
    const QCoreApplication application(argc, argv);
    QTextStream(stdout) << "| Line-up | Fewest games | Coverage | Welch alone | Mean margin |\n";
    bool holds = true;
    for (const QString &bots :
         {u"copycat beat-last frequency rock cycle"_s, u"copycat cycle"_s, u"copycat frequency"_s,
          u"random rock"_s, u"win-stay-lose-shift history-match reaction-matrix"_s})
        holds &= coverageHolds(bots, lineUpOf(bots));
    holds &=
        coverageHolds(u"All built-in bots"_s,
                      lineUpOf(u"champion mind-reader reaction-matrix random rock cycle copycat "
                               "beat-last win-stay-lose-shift frequency history-match"_s,
                               200));

    Plan simple = lineUpOf(u"copycat beat-last frequency rock cycle"_s);
    simple.rules = {Variant::Spock, Length::Rounds, 20, Scoring::Simple};
    holds &= coverageHolds(u"Five moves, 20 rounds, simple scoring"_s, simple);

    for (const int percent : {1, 5, 20}) {
        holds &= coverageHolds(u"beat-last, which forfeits %1%, rock random"_s.arg(percent),
                               lineUpOf(u"beat-last rock random"_s), percent / 100.0);
        Plan rare = lineUpOf(u"rock"_s);
        rare.entrants << rarelyPaper(percent / 100.0);
        holds &= coverageHolds(u"rock, and Paper throughout %1% of matches"_s.arg(percent), rare);
    }
    return holds ? 0 : 1;
} catch (const std::exception &error) {
    QTextStream(stderr) << error.what() << '\n';
    return 1;
}
