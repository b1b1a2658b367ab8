#include "tournament/grade_sheet.h"

#include <QCollator>

namespace jokenpo {
namespace {

constexpr const char *gradeHeadings =
    "student,file,bot_name,status,rank,class_rank,points,matches,won,drawn,lost,forfeits,"
    "match_win_share,round_win_share,points_per_round,margin_95,role,page,problem,"
    "student_id,grade,same_as,won_by_forfeit";

const char *statusIdOf(const GradeRow &row)
{
    if (row.bot.submission() && row.bot.submission()->isStarter())
        return "starter";
    if (!row.startup.fault)
        return row.standing.forfeits > 0 || row.startup.firstFault() ? "forfeits" : "ok";
    switch (row.startup.fault->stage()) {
    case Fault::Stage::Submission:
        return "no-bot";
    case Fault::Stage::Tool:
        return "missing-tool";
    case Fault::Stage::Compiling:
        return "does-not-compile";
    default:
        return "does-not-start";
    }
}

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

std::vector<GradeRow> gradeRowsOf(const Plan &plan, const Roster &roster,
                                  const Standings &standings)
{
    const QStringList names = entrantNames(plan, roster, Audience::People);
    const std::vector<Standing> ranked = standings.ranked();
    std::vector<GradeRow> rows;
    for (const Standing &standing : ranked) {
        const int entrant = standing.entrant;
        GradeRow row{.bot = plan.entrants[entrant],
                     .name = names[entrant],
                     .startup = entrant < std::ssize(roster) ? roster[entrant] : RosterEntry{},
                     .standing = standing,
                     .sameAs = sameWorkAs(plan.entrants[entrant], plan.entrants)};
        Grade::Rank rank{.among = 0};
        for (const Standing &other : ranked) {
            if (row.bot.submission() && !plan.entrants[other.entrant].submission())
                continue;
            ++rank.among;
            rank.place += other.rank < standing.rank ? 1 : 0;
            rank.behind += other.rank > standing.rank ? 1 : 0;
        }
        if (row.bot.submission())
            row.classRank = rank.place;
        if (plan.rubric)
            row.grade = Grade::of(*plan.rubric, row.bot, row.startup, rank);
        rows.push_back(std::move(row));
    }

    QCollator collator;
    collator.setNumericMode(true);
    std::ranges::sort(rows, [&](const GradeRow &one, const GradeRow &other) {
        const auto isGuest = [](const GradeRow &row) { return !row.bot.submission(); };
        if (isGuest(one) != isGuest(other))
            return isGuest(other);
        const int order = collator.compare(one.name, other.name);
        return order == 0 ? one.name < other.name : order < 0;
    });
    return rows;
}

void writeGradeSheet(CsvWriter &csv, std::span<const GradeRow> rows)
{
    csv.word(gradeHeadings).endRow();
    for (const GradeRow &row : rows) {
        csv.text(row.bot.student()).text(row.file()).text(row.startup.name);
        csv.word(statusIdOf(row));
        writeGradeFigures(csv, row);
        const std::optional<Fault> fault = row.standing.firstFault && !row.startup.fault
                                               ? row.standing.firstFault
                                               : row.startup.firstFault();
        csv.word(roleIdOf(row.bot)).text(row.page);
        csv.text(fault ? fault->reason().simplified() : QString());
        const QString id = row.bot.submission() ? row.bot.submission()->id : QString();
        (id.toLongLong() > 0 ? csv.number(id.toLongLong()) : csv.text(id));
        const std::optional<double> points = row.grade.points();
        (points ? csv.decimal(*points) : csv.word("")).text(row.sameAs.join(QStringLiteral(", ")));
        csv.number(row.standing.wonByForfeit).endRow();
    }
}

} // namespace jokenpo
