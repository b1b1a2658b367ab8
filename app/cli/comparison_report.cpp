#include "cli/comparison_report.h"

#include "cli/json_report.h"
#include "text/words.h"
#include "tournament/report.h"

#include <QJsonArray>

using namespace Qt::StringLiterals;

namespace jokenpo::cli {

ComparisonReport::ComparisonReport(const Plan &plan, const Results &results,
                                   const Comparison &comparison)
    : m_plan(plan)
    , m_results(results)
    , m_comparison(comparison)
{
}

QStringList ComparisonReport::names(Audience audience) const
{
    Plan opponents;
    opponents.entrants = m_plan.entrants.sliced(Comparison::VersionCount);
    const Roster roster(m_results.roster.begin() + Comparison::VersionCount,
                        m_results.roster.end());
    const QList<PlayerRef> versions = m_plan.entrants.first(Comparison::VersionCount);
    QStringList names;
    for (const PlayerRef &version : versions)
        names << version.fileNameAmong(versions);
    if (audience == Audience::People)
        names = {tr("Old (%1)").arg(names.front()), tr("New (%1)").arg(names.back())};
    return names + entrantNames(opponents, roster, audience);
}

QList<ComparisonReport::Row> ComparisonReport::rows(Audience audience) const
{
    const QStringList all = names(audience);
    QList<Row> rows;
    for (int opponent = Comparison::VersionCount; opponent < m_plan.size(); ++opponent) {
        rows << Row{all[opponent], m_comparison.score(Comparison::Old, opponent),
                    m_comparison.score(Comparison::New, opponent)};
    }
    return rows << Row{
               {}, m_comparison.score(Comparison::Old), m_comparison.score(Comparison::New)};
}

QString ComparisonReport::settings() const
{
    return StandingsText::summary(m_plan).section(u'\n', 0, 0);
}

void ComparisonReport::printTable(Console &console) const
{
    constexpr int places = 3;
    const QStringList all = names(Audience::People);
    const QList<Row> scores = rows(Audience::People);
    QList<QStringList> table{
        {tr("Points per round against"), all[Comparison::Old], all[Comparison::New], tr("Change")}};
    for (const Row &row : scores) {
        table << QStringList{row.opponent, Words::decimal(row.before.pointsPerRound, places),
                             Words::decimal(row.after.pointsPerRound, places),
                             (row.change() > 0 ? "+"_L1 : ""_L1)
                                 + Words::decimal(row.change(), places)};
    }
    table.back().front() = tr("All opponents");
    console.printTable(table, {0});
    console.print(u'\n' + settings() + u"\n\n"_s + verdict());

    if (const Row &total = scores.back(); total.before.forfeits + total.after.forfeits > 0) {
        console.print(tr("The points include forfeits: %L1 by the old version and %L2 by the new. "
                         "Fix those first.")
                          .arg(total.before.forfeits)
                          .arg(total.after.forfeits));
    }
}

QString ComparisonReport::verdict() const
{
    const Comparison::Finding finding = m_comparison.finding();
    if (finding != Comparison::Finding::CouldBeLuck) {
        return (finding == Comparison::Finding::Better
                    ? tr("The new version is better against these opponents.")
                    : tr("The new version is worse against these opponents."))
               + u'\n'
               + tr("Versions that play alike get such a verdict at most %1 of the time.")
                     .arg(Words::percent(Comparison::falseAlarmRate));
    }
    if (m_comparison.isDeadHeat()) {
        return tr("No difference: the two versions made exactly the same points.\n"
                  "If you expected one, check the two files, or name an opponent that the change "
                  "is meant for.");
    }
    // Four times the games halve the noise.
    const int games = std::clamp(4 * m_plan.games,
                                 Comparison::defaultGames(m_plan.size() - Comparison::VersionCount),
                                 maxGamesPerPair);
    return tr("The difference could be luck.\n"
              "To find a smaller change, run once more with --games %1, or name only the opponents "
              "that it is meant for.")
        .arg(games);
}

const char *ComparisonReport::verdictId() const
{
    return Comparison::findingIds.at(static_cast<std::size_t>(m_comparison.finding()));
}

void ComparisonReport::writeCsv(QIODevice &device) const
{
    CsvWriter csv(device);
    csv.word("opponent,old_points_per_round,new_points_per_round,change,old_forfeits,new_forfeits,"
             "p_value,verdict")
        .endRow();
    for (const Row &row : rows(Audience::Data)) {
        csv.text(row.opponent).decimal(row.before.pointsPerRound).decimal(row.after.pointsPerRound);
        csv.decimal(row.change()).number(row.before.forfeits).number(row.after.forfeits);
        if (row.opponent.isEmpty())
            csv.probability(m_comparison.pValue()).word(verdictId()).endRow();
        else
            csv.word("").word("").endRow();
    }
}

QByteArray ComparisonReport::toJson() const
{
    const auto fieldsOf = [](const Row &row) {
        return QJsonObject{{u"old_points_per_round"_s, row.before.pointsPerRound},
                           {u"new_points_per_round"_s, row.after.pointsPerRound},
                           {u"change"_s, row.change()},
                           {u"old_forfeits"_s, row.before.forfeits},
                           {u"new_forfeits"_s, row.after.forfeits}};
    };
    QList<Row> scores = rows(Audience::Data);
    QJsonObject report = fieldsOf(scores.takeLast());
    QJsonArray opponents;
    for (const Row &row : std::as_const(scores)) {
        QJsonObject opponent = fieldsOf(row);
        opponent[u"opponent"] = row.opponent;
        opponents << opponent;
    }
    report[u"opponents"] = opponents;
    report[u"p_value"] = m_comparison.pValue();
    report[u"verdict"] = QLatin1StringView(verdictId());

    const QStringList all = names(Audience::Data);
    for (const Standing &row : m_results.standings.ranked()) {
        if (row.entrant >= Comparison::VersionCount)
            continue;
        const QString key = row.entrant == Comparison::Old ? u"old"_s : u"new"_s;
        report[key] = all[row.entrant];
        if (row.firstFault)
            report[key + "_first_forfeit"_L1] = forfeitToJson(*row.firstFault);
    }
    return jsonWithSettings(m_plan, report);
}

} // namespace jokenpo::cli
