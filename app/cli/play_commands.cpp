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

} // namespace

void play(const Request &request, Console &console, Translator &translator)
{
    const Plan &plan = request.plan;
    CsvWriter csv(console.output());
    std::optional<RoundsCsv> gameFile;
    if (request.command == Command::Match && request.format == Format::Csv)
        gameFile.emplace(csv);
    const Results results = runJob(plan, request.jobs, console, [&](const MatchRecord &record) {
        if (gameFile)
            gameFile->add(record);
    });

    const QStringList names = entrantNames(plan, results.roster, Audience::People);
    if (request.format == Format::Table) {
        printStandings(console, results.standings, names);
        console.print(u'\n' + StandingsText::summary(plan));
    } else if (request.format == Format::Csv) {
        if (!gameFile)
            writeStandingsCsv(csv, plan, results.standings,
                              entrantNames(plan, results.roster, Audience::Data));
        console.warn(StandingsText::summary(plan).section(u'\n', 0, 0));
    }
    for (const Standing &row : results.standings.ranked()) {
        if (row.firstFault)
            console.warn(StandingsText::forfeitNote(row, names));
    }

    if (request.format == Format::Json) {
        translator.install(Language::English);
        console.output().write(jsonReport(plan, results));
    }
}

} // namespace jokenpo::cli
