#include "cli/commands.h"
#include "cli/json_report.h"
#include "tournament/report.h"

namespace jokenpo::cli {
namespace {

void printStandings(Console &console, const Standings &standings, const QStringList &names)
{
    QList<QStringList> table(1);
    for (int column = 0; column < StandingsText::ColumnCount; ++column)
        table.front() << StandingsText::heading(column);
    for (const Standing &row : standings.ranked()) {
        QStringList &cells = table.emplace_back();
        for (int column = 0; column < StandingsText::ColumnCount; ++column)
            cells << StandingsText::cell(row, names, column);
    }
    console.printTable(table, {StandingsText::Name});
}

/// With `printsRounds` the CSV is a game file, and otherwise it is the standings.
void play(const Plan &plan, const Arguments &arguments, Console &console, bool printsRounds)
{
    CsvWriter csv(console.output());
    std::optional<RoundsCsv> gameFile;
    if (printsRounds && arguments.format() == Format::Csv)
        gameFile.emplace(csv);
    const Results results = runJob(plan, arguments.jobs(), console, [&](const MatchRecord &record) {
        if (gameFile)
            gameFile->add(record);
    });

    const QStringList names = entrantNames(plan, results.roster, Audience::People);
    if (arguments.format() == Format::Table) {
        printStandings(console, results.standings, names);
        console.print(u'\n' + StandingsText::summary(plan));
    } else if (arguments.format() == Format::Csv) {
        if (!gameFile)
            writeStandingsCsv(csv, plan, results.standings,
                              entrantNames(plan, results.roster, Audience::Data));
        console.warn(StandingsText::summary(plan).section(u'\n', 0, 0));
    }
    for (const Standing &row : results.standings.ranked()) {
        if (row.firstFault)
            console.warn(StandingsText::forfeitNote(row, names));
    }

    if (arguments.format() == Format::Json) {
        console.setLanguage(Language::English);
        console.output().write(jsonReport(plan, results));
    }
}

} // namespace

int playMatch(const Arguments &arguments, Console &console)
{
    const Plan plan = planWithEntrants(arguments, console);
    if (plan.size() != 2)
        throw UsageError{Arguments::tr("'match' takes exactly two bots, not %1.").arg(plan.size())};
    play(plan, arguments, console, true);
    return 0;
}

int playTournament(const Arguments &arguments, Console &console)
{
    const Plan plan = planWithEntrants(arguments, console);
    if (plan.size() < 2 || plan.size() > maxEntrants)
        throw UsageError{Arguments::tr("'tournament' takes from 2 to %1 bots, not %2.")
                             .arg(maxEntrants)
                             .arg(plan.size())};
    play(plan, arguments, console, false);
    return 0;
}

} // namespace jokenpo::cli
