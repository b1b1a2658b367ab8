#include "tournament/grade_sheet.h"

namespace jokenpo {
namespace {

constexpr const char *gradeHeadings =
    "student,file,bot_name,status,rank,class_rank,points,matches,won,drawn,lost,forfeits,"
    "match_win_share,round_win_share,points_per_round,margin_95,role,page,problem";

constexpr std::array gradeStatusIds{"ok",     "forfeits",    "does-not-start", "does-not-compile",
                                    "no-bot", "missing-tool"};

const char *roleIdOf(const PlayerRef &bot)
{
    if (bot.submission())
        return "student";
    return bot.botInfo() ? "built-in" : "other";
}

void writeGradeFigures(CsvWriter &csv, const GradeRow &row)
{
    const Standing &standing = row.standing;
    const WinCounts matches{standing.won, standing.drawn, standing.lost};
    csv.number(standing.rank);
    (row.classRank > 0 ? csv.number(row.classRank) : csv.word("")).number(standing.points);
    csv.number(matches.total()).number(matches.won).number(matches.tied).number(matches.lost);
    csv.number(standing.forfeits).decimal(matches.shareOf(matches.won));
    csv.decimal(row.rounds.shareOf(row.rounds.won)).decimal(standing.pointsPerRound);
    if (standing.margin)
        csv.decimal(*standing.margin);
    else
        csv.word("");
}

} // namespace

QString GradeRow::file() const
{
    return bot.submission() ? bot.submission()->file : bot.dataName();
}

GradeRow::Status GradeRow::status() const
{
    if (!startup.fault)
        return standing.forfeits > 0 ? Status::Forfeits : Status::Ok;
    using enum Fault::Kind;
    switch (startup.fault->kind) {
    case NoBot:
    case SeveralBots:
    case BadArchive:
    case FilesGone:
        return Status::NoBot;
    case CompileError:
    case CompileTimeout:
        return Status::DoesNotCompile;
    default:
        return startup.fault->lacksATool() ? Status::MissingTool : Status::DoesNotStart;
    }
}

void writeGradeSheet(CsvWriter &csv, std::span<const GradeRow> rows)
{
    csv.word(gradeHeadings).endRow();
    for (const GradeRow &row : rows) {
        csv.text(row.bot.student()).text(row.file()).text(row.startup.name);
        csv.word(gradeStatusIds.at(static_cast<std::size_t>(row.status())));
        writeGradeFigures(csv, row);
        const std::optional<Fault> fault =
            row.startup.fault ? row.startup.fault : row.standing.firstFault;
        csv.word(roleIdOf(row.bot)).text(row.page);
        csv.text(fault ? fault->reason().simplified() : QString()).endRow();
    }
}

} // namespace jokenpo
