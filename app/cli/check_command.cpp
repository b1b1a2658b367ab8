#include "cli/commands.h"
#include "cli/job.h"
#include "cli/picks.h"
#include "players/namesakes.h"
#include "text/table_text.h"
#include "text/words.h"
#include "tournament/grading/grade.h"

#include <QFileInfo>

using namespace Qt::StringLiterals;

namespace jokenpo::cli {
namespace {

bool failedToCompile(const MatchRecord::Side &side)
{
    return side.fault
           && (side.fault->kind == Fault::Kind::CompileError
               || side.fault->kind == Fault::Kind::CompileTimeout);
}

/// The first lines of a compiler's output, or the last lines of a bot's log.
QStringList logExcerpt(const MatchRecord::Side &side, qsizetype maxLines)
{
    constexpr qsizetype maxLineLength = 200;
    QStringList lines = side.log.split(u'\n', Qt::SkipEmptyParts);
    const qsizetype count = std::min(maxLines, lines.size());
    lines = failedToCompile(side) ? lines.first(count) : lines.last(count);
    for (QString &line : lines)
        line.truncate(maxLineLength);
    return lines;
}

/// Of four: starting, answering the greeting, playing and quitting.
int stepsPassedBefore(const Fault &fault)
{
    if (fault.kind == Fault::Kind::LeftChildren)
        return 3;
    if (fault.round > 0 || fault.kind == Fault::Kind::EarlyAnswer)
        return 2;
    return fault.wasRunning() ? 1 : 0;
}

/// The flags of a submission, how it was called and what was forgiven.
QStringList findingsOf(const Plan &plan, int entrant, BotStatus startup,
                       const MatchRecord::Side &side)
{
    startup.warnings.slips |= side.warnings.slips;
    return flagsOf(plan.entrants[entrant], side.fault, plan.entrants) + remarksOn(startup);
}

/// Prints each step of one match, up to the one that failed. Returns whether the bot can play.
bool checkProgram(Job &job, const Plan &plan, Console &console)
{
    MatchRecord::Side side;
    const Results results =
        job.run(plan, [&](const MatchRecord &record) { side = record.sides[Seat::One]; });

    const QStringList steps{
        Job::tr("It starts."),
        Job::tr("It answers “rps 1” with “ready %1”.").arg(results.roster.front().name),
        Job::tr("It plays %Ln round(s) in time.", nullptr, plan.rules.count),
        Job::tr("It leaves no process behind.")};
    for (const QString &step : side.fault ? steps.first(stepsPassedBefore(*side.fault)) : steps)
        console.print(u"✓ "_s + step);
    if (side.fault)
        console.print(u"✗ "_s + Console::oneLine(side.fault->reason()));

    QStringList notes = findingsOf(plan, 0, results.roster.front(), side);
    if (const QString advice = Picks::advice(plan.entrants.front());
        side.fault && !advice.isEmpty())
        notes << advice;
    if (side.warnings.gaveNoName)
        notes << Job::tr("Put a name after “ready”, or its file's name is used.");
    if (side.warnings.sentBadForecast)
        notes << Job::tr("A forecast was ignored. Send one number for each move, as in "
                         "forecast=0.6,0.3,0.1.");
    if (side.warnings.ignoredQuit)
        notes << Job::tr("It had to be killed. Exit on “quit” or at the end of input.");
    for (const QString &note : std::as_const(notes))
        console.print("! "_L1 + Console::oneLine(note));

    constexpr qsizetype maxLines = 15;
    if (const QStringList log = logExcerpt(side, maxLines); !log.isEmpty()) {
        const QString heading = failedToCompile(side) ? Job::tr("The compiler's output:")
                                                      : Job::tr("The end of its log:");
        console.print(u'\n' + heading + "\n  "_L1 + log.join("\n  "_L1));
    }
    return !side.fault;
}

void printChances(const BotTable &table, Console &console)
{
    constexpr auto owner = TableText::Owner::Reader;
    const TableShape shape = table.shape;
    const QString opening = Words::percentages(shape.variant, table.chancesAfter(std::nullopt));
    console.print("  "_L1 + Job::tr("First round: %1").arg(opening));
    console.print("  "_L1 + Job::tr("Cue: %1").arg(TableText::cueName(shape.cue, owner)) + u'\n');

    QList<QStringList> rows{{QString()}};
    for (int column = 0; column < shape.columnCount(); ++column)
        rows.front() << TableText::columnName(shape, column);
    for (int row = 0; row < shape.rowCount(); ++row) {
        QStringList &cells = rows.emplace_back("  "_L1 + TableText::rowName(shape, row, owner));
        for (int column = 0; column < shape.columnCount(); ++column)
            cells << Words::percent(table.shares(row).at(column));
    }
    console.printTable(rows, {0});

    if (shape.cue == Cue::Result)
        console.print(u'\n' + TableText::shiftLegend());
    if (const auto missing = static_cast<int>(std::ranges::count(table.rows, BotTable::Row{})))
        console.print("\n! "_L1
                      + Job::tr("The file leaves out %Ln row(s), where the bot plays at random.",
                                nullptr, missing));
}

/// Prints the chances that the file gives, and what is wrong with it. Returns whether the bot can
/// play `variant`, which by default is its own.
bool checkTable(const PlayerRef &bot, std::optional<Variant> variant, Console &console)
{
    const BotTable *table = bot.table();
    const Variant own = table ? table->shape.variant : Variant::Classic;
    const std::optional<Fault> fault = bot.knownFault(variant.value_or(own));
    if (table) {
        console.print(u"✓ "_s
                      + Job::tr("“%1” is a table bot for %2.")
                            .arg(bot.displayName(), Words::moveList(movesOf(own))));
        printChances(*table, console);
    }
    if (fault)
        console.print(u"✗ "_s + fault->reason());
    return !fault;
}

QString labelAmong(const PlayerRef &bot, const QList<PlayerRef> &all)
{
    const Submission *submission = bot.submission();
    if (!submission)
        return fileNameAmong(bot, all);
    return submission->file.isEmpty() ? submission->student
                                      : u"%1 (%2)"_s.arg(submission->student, submission->file);
}

/// Prints a line for each bot, with what went wrong under it. Returns whether all can play.
bool checkSeveral(Job &job, Plan plan, Console &console)
{
    plan.challengers = plan.size() - 1;
    int faulty = 0;
    Roster roster;
    Runner runner(plan, job.threadCount());
    QObject::connect(&runner, &Runner::rosterReady, [&](const Roster &ready) { roster = ready; });
    job.run(runner, [&](const MatchRecord &record) {
        const int entrant = record.pairing.entrants[Seat::One];
        const PlayerRef &bot = plan.entrants[entrant];
        const MatchRecord::Side &side = record.sides[Seat::One];
        const QString label = labelAmong(bot, plan.entrants);
        QStringList details;
        if (side.fault) {
            ++faulty;
            console.print(Console::oneLine(u"✗ %1 — %2"_s.arg(label, side.fault->reason())));
            constexpr qsizetype maxLines = 8;
            details = logExcerpt(side, maxLines) << Picks::advice(bot);
            details.removeAll(QString());
        } else {
            console.print(Console::oneLine(u"✓ "_s + label));
        }
        for (const QString &finding : findingsOf(plan, entrant, roster[entrant], side))
            details << "! "_L1 + Console::oneLine(finding);
        for (const QString &line : std::as_const(details))
            console.print("    "_L1 + line);
    });
    console.print(u'\n'
                  + Job::tr("Ready to play: %L1 of %L2. Would forfeit: %L3.")
                        .arg(plan.challengers - faulty)
                        .arg(plan.challengers)
                        .arg(faulty));
    return faulty == 0;
}

} // namespace

int checkBots(const Arguments &arguments, Console &console)
{
    Job job(arguments, console);
    const QStringList operands = arguments.operands();
    QList<PlayerRef> bots = job.lookUp(operands);
    if (operands.size() == 1 && QFileInfo(operands.front()).isFile())
        bots = job.oneForEachJar(bots);
    if (bots.isEmpty() || std::ranges::any_of(bots, &PlayerRef::botInfo))
        throw UsageError{Arguments::tr("'check' takes one external bot or table bot, or several: "
                                       "files, exec: commands, folders or a class's zip.")};

    Plan plan = job.planFor(bots);
    job.findBots(plan);
    if (plan.entrants.isEmpty())
        throw UsageError{Arguments::tr("None of these files is a bot.")};
    plan.entrants << PlayerRef::builtIn("random");
    if (plan.size() > 2)
        return checkSeveral(job, plan, console) ? 0 : 1;

    const PlayerRef bot = plan.entrants.front();
    const bool canPlay = bot.isTableBot()
                             ? checkTable(bot, arguments.readingOptions().variant, console)
                             : checkProgram(job, plan, console);
    console.print(
        u'\n'
        + (canPlay ? Job::tr("The bot is ready to play.") : Job::tr("The bot would forfeit.")));
    return canPlay ? 0 : 1;
}

} // namespace jokenpo::cli
