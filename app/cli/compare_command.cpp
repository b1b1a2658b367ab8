#include "cli/commands.h"
#include "cli/json_report.h"
#include "players/namesakes.h"
#include "text/words.h"
#include "tournament/comparison.h"
#include "tournament/report.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace jokenpo::cli {
namespace {

/// The scores against one opponent. The last row is against them all, and has no name.
struct Row
{
    QString opponent;
    Comparison::Score before;
    Comparison::Score after;

    [[nodiscard]] double change() const { return after.pointsPerRound - before.pointsPerRound; }
};

/// The two versions go by their files, since they are likely to announce the same name.
QStringList namesOf(const Results &results, Audience audience)
{
    Plan opponents;
    opponents.entrants = results.plan.entrants.sliced(Comparison::VersionCount);
    const Roster roster(results.roster.begin() + Comparison::VersionCount, results.roster.end());
    const QList<PlayerRef> versions = results.plan.entrants.first(Comparison::VersionCount);
    QStringList names;
    for (const PlayerRef &version : versions)
        names << fileNameAmong(version, versions);
    if (audience == Audience::People)
        names = {Job::tr("Old (%1)").arg(names.front()), Job::tr("New (%1)").arg(names.back())};
    return names + entrantNames(opponents, roster, audience);
}

QList<Row> rowsOf(const Comparison &comparison, const QStringList &names)
{
    QList<Row> rows;
    for (int opponent = Comparison::VersionCount; opponent < names.size(); ++opponent) {
        rows << Row{names[opponent], comparison.score(Comparison::Old, opponent),
                    comparison.score(Comparison::New, opponent)};
    }
    return rows << Row{{}, comparison.score(Comparison::Old), comparison.score(Comparison::New)};
}

QString verdictOf(const Comparison &comparison, const Plan &plan)
{
    const Comparison::Finding finding = comparison.finding();
    if (finding != Comparison::Finding::CouldBeLuck) {
        return (finding == Comparison::Finding::Better
                    ? Job::tr("The new version is better against these opponents.")
                    : Job::tr("The new version is worse against these opponents."))
               + u'\n'
               + Job::tr("Versions that play alike get such a verdict at most %1 of the time.")
                     .arg(Words::percent(Comparison::falseAlarmRate));
    }
    if (comparison.isDeadHeat()) {
        return Job::tr(
            "No difference: the two versions made exactly the same points.\n"
            "If you expected one, check the two files, or name an opponent that the change "
            "is meant for.");
    }
    // Four times the games halve the noise.
    const int games =
        std::clamp(4 * plan.games, Comparison::defaultGames(plan.size() - Comparison::VersionCount),
                   maxGamesPerPair);
    return Job::
        tr("The difference could be luck.\n"
           "To find a smaller change, run once more with --games %1, or name only the opponents "
           "that it is meant for.")
            .arg(games);
}

const char *verdictIdOf(const Comparison &comparison)
{
    return Comparison::findingIds.at(static_cast<std::size_t>(comparison.finding()));
}

void printComparison(const Comparison &comparison, const Results &results, Console &console)
{
    constexpr int places = 3;
    const QStringList all = namesOf(results, Audience::People);
    const QList<Row> scores = rowsOf(comparison, all);
    QList<QStringList> table{{Job::tr("Points per round against"), all[Comparison::Old],
                              all[Comparison::New], Job::tr("Change")}};
    for (const Row &row : scores) {
        table << QStringList{row.opponent, Words::decimal(row.before.pointsPerRound, places),
                             Words::decimal(row.after.pointsPerRound, places),
                             (row.change() > 0 ? "+"_L1 : ""_L1)
                                 + Words::decimal(row.change(), places)};
    }
    table.back().front() = Job::tr("All opponents");
    console.printTable(table, {0});
    console.print(u'\n' + StandingsText::settings(results.plan) + u"\n\n"_s
                  + verdictOf(comparison, results.plan));

    if (const Row &total = scores.back(); total.before.forfeits + total.after.forfeits > 0) {
        console.print(
            Job::tr("The points include forfeits: %L1 by the old version and %L2 by the new. "
                    "Fix those first.")
                .arg(total.before.forfeits)
                .arg(total.after.forfeits));
    }
}

void writeComparisonCsv(const Comparison &comparison, const QStringList &names, QIODevice &device)
{
    CsvWriter csv(device);
    csv.word("opponent,old_points_per_round,new_points_per_round,change,old_forfeits,new_forfeits,"
             "p_value,verdict")
        .endRow();
    for (const Row &row : rowsOf(comparison, names)) {
        csv.text(row.opponent).decimal(row.before.pointsPerRound).decimal(row.after.pointsPerRound);
        csv.decimal(row.change()).number(row.before.forfeits).number(row.after.forfeits);
        if (row.opponent.isEmpty())
            csv.probability(comparison.pValue()).word(verdictIdOf(comparison)).endRow();
        else
            csv.word("").word("").endRow();
    }
}

QByteArray comparisonToJson(const Comparison &comparison, const Results &results)
{
    const QStringList names = namesOf(results, Audience::Data);
    const auto fieldsOf = [](const Row &row) {
        return QJsonObject{{u"old_points_per_round"_s, row.before.pointsPerRound},
                           {u"new_points_per_round"_s, row.after.pointsPerRound},
                           {u"change"_s, row.change()},
                           {u"old_forfeits"_s, row.before.forfeits},
                           {u"new_forfeits"_s, row.after.forfeits}};
    };
    QList<Row> scores = rowsOf(comparison, names);
    QJsonObject report = fieldsOf(scores.takeLast());
    QJsonArray opponents;
    for (const Row &row : std::as_const(scores)) {
        QJsonObject opponent = fieldsOf(row);
        opponent[u"opponent"] = row.opponent;
        opponents << opponent;
    }
    report[u"opponents"] = opponents;
    report[u"p_value"] = comparison.pValue();
    report[u"verdict"] = QLatin1StringView(verdictIdOf(comparison));

    for (const Standing &row : results.standings.ranked()) {
        if (row.entrant >= Comparison::VersionCount)
            continue;
        const QString key = row.entrant == Comparison::Old ? u"old"_s : u"new"_s;
        report[key] = names[row.entrant];
        if (row.firstFault)
            report[key + "_first_forfeit"_L1] = forfeitToJson(*row.firstFault);
    }
    return jsonWithSettings(results.plan, report);
}

} // namespace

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
        const PlayerRef &bot = bots.front();
        versions << (bot.needsTrial() && !bot.submission() ? PlayerRef::external(bot.location())
                                                           : bot);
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
    job.findBots(plan);
    if (plan.size() == plan.challengers)
        throw UsageError{Arguments::tr("None of these files is a bot.")};
    if (!arguments.isSet("games"))
        plan.games = Comparison::defaultGames(plan.size() - plan.challengers);

    Comparison comparison(plan);
    const Results results =
        job.run(plan, [&](const MatchRecord &record) { comparison.add(record); });

    if (arguments.format() == Format::Table) {
        printComparison(comparison, results, console);
    } else if (arguments.format() == Format::Csv) {
        writeComparisonCsv(comparison, namesOf(results, Audience::Data), console.output());
        console.warn(StandingsText::settings(plan));
    }
    warnOfForfeits(results, namesOf(results, Audience::People), console);
    if (arguments.format() == Format::Json) {
        console.setLanguage(Language::English);
        console.output().write(comparisonToJson(comparison, results));
    }
    return 0;
}

} // namespace jokenpo::cli
