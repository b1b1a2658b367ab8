#include "cli/commands.h"
#include "cli/json_report.h"
#include "cli/kept_tournament.h"
#include "external/bot_files.h"
#include "tournament/class_report.h"
#include "tournament/report.h"

using namespace Qt::StringLiterals;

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

/// Prints everything but the CSV, which each command has its own form of.
void printResults(const Results &results, const Arguments &arguments, Console &console)
{
    const Plan &plan = results.plan;
    const QStringList names = entrantNames(plan, results.roster, Audience::People);
    if (arguments.format() == Format::Table) {
        printStandings(console, results.standings, names);
        console.print(u'\n' + StandingsText::summary(plan));
    } else if (arguments.format() == Format::Csv) {
        console.warn(StandingsText::settings(plan));
    }
    warnOfForfeits(results, names, console);

    if (arguments.format() == Format::Json) {
        console.setLanguage(Language::English);
        console.output().write(jsonReport(results));
        console.setLanguage(arguments.language());
    }
}

void requireTournamentSize(qsizetype bots)
{
    if (bots < 2 || bots > maxEntrants)
        throw UsageError{Arguments::tr("'tournament' takes from 2 to %1 bots, not %2.")
                             .arg(maxEntrants)
                             .arg(bots)};
}

/// The table's reader sees every grade. Otherwise only the flags are told, beside the result.
void printGrades(const Results &results, Format format, Console &console)
{
    QList<QStringList> table{{Arguments::tr("Name"), Arguments::tr("Grade")}};
    QStringList flags;
    for (const GradeRow &row : gradeRowsOf(results.plan, results.roster, results.standings)) {
        if (!row.grade.lines.isEmpty())
            table << QStringList{row.name, row.grade.points() ? row.grade.text() : u"–"_s};
        for (const QString &flag :
             flagsOf(row.bot, row.startup.firstFault(), results.plan.entrants))
            flags << row.name + ": "_L1 + flag;
    }
    if (format == Format::Table && table.size() > 1) {
        console.print({});
        console.printTable(table, {0});
    }
    for (const QString &flag : std::as_const(flags))
        console.warn(Console::oneLine(flag));
}

void announceReport(const ClassReport::Saved &saved, Console &console)
{
    const auto tell = [&](const QString &sentence, const QString &path) {
        if (!path.isEmpty())
            console.warn(sentence.arg(QDir::toNativeSeparators(path)));
    };
    tell(Arguments::tr("The grade sheet is '%1', and each entrant's page is in that folder."),
         saved.sheet);
    tell(Arguments::tr("Upload '%1' to Moodle as feedback files."), saved.feedback);
    tell(Arguments::tr("Upload '%1' to Moodle as the grading worksheet."), saved.worksheet);
    for (const QString &note : saved.filled.notes)
        console.warn(Console::oneLine(note));
    if (saved.filled.keptGrades > 0)
        console.warn(Arguments::tr("To replace those grades, add --replace-grades."));
}

void applyJanKenPonRules(Plan &plan, const Arguments &arguments, Console &console)
{
    plan.keepsJavaPlayers = arguments.isSet("like-jankenpon");
    if (arguments.isSet("rounds"))
        return;
    const auto isJar = [](const PlayerRef &bot) {
        return bot.program() && kindOfFile(QFileInfo(bot.program()->file())) == ProgramKind::Jar;
    };
    if (plan.keepsJavaPlayers) {
        plan.rules.count = janKenPonRounds;
    } else if (std::ranges::all_of(plan.entrants, isJar)) {
        console.warn(Arguments::tr("JanKenPonManager plays %1 rounds and keeps each player from "
                                   "match to match. Add --like-jankenpon to do the same.")
                         .arg(janKenPonRounds));
    }
}

} // namespace

int playMatch(const Arguments &arguments, Console &console)
{
    Job job(arguments, console);
    QList<PlayerRef> bots;
    for (const QString &operand : arguments.operands())
        bots << job.oneForEachJar(job.lookUp({operand}));
    Plan plan{.entrants = bots};
    // A folder's helper may yet turn out to be no bot.
    if (bots.size() == 2 || std::ranges::none_of(bots, &PlayerRef::submission)) {
        plan = job.planFor(bots);
        job.findBots(plan);
    }
    if (plan.size() != 2)
        throw UsageError{Arguments::tr("'match' takes exactly two bots, not %1.").arg(plan.size())};
    applyJanKenPonRules(plan, arguments, console);

    CsvWriter csv(console.output());
    const bool printsRounds = arguments.format() == Format::Csv;
    if (printsRounds)
        csv.word("game,round,player,opponent").endRow();
    const Results results = job.run(plan, [&](const MatchRecord &record) {
        if (printsRounds)
            writeRounds(csv, record.pairing.game + 1, record);
    });
    printResults(results, arguments, console);
    return 0;
}

int playTournament(const Arguments &arguments, Console &console)
{
    Job job(arguments, console);
    const QList<PlayerRef> bots = job.lookUp(arguments.operands());
    requireTournamentSize(bots.size());
    Plan plan = job.planFor(bots);
    applyJanKenPonRules(plan, arguments, console);

    if (arguments.isSet("report") || arguments.isSet("rubric"))
        plan.rubric = arguments.rubric();
    std::optional<Worksheet> worksheet;
    if (arguments.isSet("worksheet"))
        worksheet.emplace(arguments.values("worksheet").back()).requireFit(plan.entrants);

    std::optional<KeptTournament> kept;
    if (arguments.isSet("keep")) {
        if (!Archive::canHold(plan)) {
            throw UsageError{KeptTournament::tr("--keep stores at most %L1 matches and %L2 rounds. "
                                                "Play fewer, or leave it out.")
                                 .arg(Archive::maxMatches)
                                 .arg(Archive::maxRoundsInAll)};
        }
        kept.emplace(job.prepareFolder("keep"), job.progress());
        kept->applyTo(plan, arguments);
    }
    const QString reportFolder = job.prepareFolder("report");
    job.findBots(plan);
    requireTournamentSize(plan.size());
    std::optional<ClassReport> report;
    if (!reportFolder.isEmpty())
        report.emplace(plan);
    if (report && worksheet)
        report->setWorksheet(*worksheet, arguments.isSet("replace-grades"));
    const auto onMatch = [&](const MatchRecord &record) {
        if (report)
            report->add(record);
    };
    const Results results = kept ? kept->run(job, plan, onMatch, console) : job.run(plan, onMatch);

    if (arguments.format() == Format::Csv) {
        CsvWriter csv(console.output());
        writeStandingsCsv(csv, plan, results.standings,
                          entrantNames(plan, results.roster, Audience::Data), results.roster);
    }
    printResults(results, arguments, console);
    printGrades(results, arguments.format(), console);
    if (report)
        announceReport(
            report->save(reportFolder, results.roster, localSheetStyle(), job.progress()), console);
    return 0;
}

} // namespace jokenpo::cli
