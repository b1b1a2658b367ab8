#include "cli/commands.h"
#include "cli/comparison_report.h"

namespace jokenpo::cli {

int compareBots(const Arguments &arguments, Console &console)
{
    const QStringList operands = arguments.operands();
    if (operands.size() < Comparison::VersionCount) {
        throw UsageError{
            Arguments::tr("'compare' takes the old bot, the new bot, and any opponents.")};
    }

    Job job(arguments, console);
    QList<PlayerRef> versions;
    for (const QString &operand : operands.first(Comparison::VersionCount)) {
        const QList<PlayerRef> bots = job.oneForEachJar(job.lookUp({operand}));
        if (bots.size() != 1) {
            throw UsageError{Arguments::tr("'%1' holds %2 bots, and a version must be one.")
                                 .arg(operand, QString::number(bots.size()))};
        }
        versions << bots;
    }
    QList<PlayerRef> opponents =
        job.oneForEachJar(job.lookUp(operands.sliced(Comparison::VersionCount)));
    if (opponents.isEmpty())
        opponents = Comparison::defaultOpponents();
    if (opponents.size() > maxEntrants) {
        throw UsageError{Arguments::tr("'compare' takes at most %1 opponents, not %2.")
                             .arg(maxEntrants)
                             .arg(opponents.size())};
    }

    Plan plan = job.planFor(versions + opponents);
    plan.challengers = Comparison::VersionCount;
    if (!arguments.isSet("games"))
        plan.games = Comparison::defaultGames(static_cast<int>(opponents.size()));

    Comparison comparison(plan);
    const Results results =
        job.run(plan, [&](const MatchRecord &record) { comparison.add(record); });

    const ComparisonReport report(plan, results, comparison);
    if (arguments.format() == Format::Table) {
        report.printTable(console);
    } else if (arguments.format() == Format::Csv) {
        report.writeCsv(console.output());
        console.warn(report.settings());
    }
    warnOfForfeits(plan, results, report.names(Audience::People), console);
    if (arguments.format() == Format::Json) {
        console.setLanguage(Language::English);
        console.output().write(report.toJson());
    }
    return 0;
}

} // namespace jokenpo::cli
