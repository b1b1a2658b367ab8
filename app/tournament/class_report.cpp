#include "tournament/class_report.h"

#include "tournament/entrant_page.h"
#include "tournament/report_folder.h"

#include <QCollator>

using namespace Qt::StringLiterals;

namespace jokenpo {

ClassReport::ClassReport(Plan plan)
    : m_plan(std::move(plan))
    , m_standings(m_plan)
    , m_records(m_plan.size(), EntrantRecord(m_plan))
{
}

void ClassReport::add(const MatchRecord &record)
{
    m_standings.add(record);
    for (const Seat seat : bothSeats)
        m_records[record.pairing.entrants[seat]].add(record, seat);
}

QString ClassReport::save(const QString &folder, const Roster &roster, CsvStyle style,
                          const Progress &progress) const
{
    ReportFolder files(folder);
    std::vector<GradeRow> rows = rowsByName(roster);
    // Every page is made before any is written, so that cancelling leaves the folder as it was.
    QByteArrayList pages;
    for (GradeRow &row : rows) {
        progress.report(pages.size(), std::ssize(rows));
        row.page = files.claimName(row.name, u".html"_s, &Html::isOwnPage);
        pages << EntrantPage(m_plan, rows, row, m_records[row.standing.entrant]).toBytes();
    }

    files.create();
    for (qsizetype index = 0; index < pages.size(); ++index)
        files.write(rows[index].page, pages[index]);
    QString sheet = files.pathOf(files.claimName(u"grades"_s, u".csv"_s, &isOwnGradeSheet));
    CsvWriter::save(sheet, style, [&](CsvWriter &csv) { writeGradeSheet(csv, rows); });
    return sheet;
}

std::vector<GradeRow> ClassReport::rowsByName(const Roster &roster) const
{
    const QStringList names = entrantNames(m_plan, roster, Audience::People);
    std::vector<GradeRow> rows;
    for (const Standing &standing : m_standings.ranked()) {
        const int entrant = standing.entrant;
        GradeRow row{.bot = m_plan.entrants[entrant],
                     .name = names[entrant],
                     .startup = entrant < std::ssize(roster) ? roster[entrant] : BotStatus{},
                     .standing = standing,
                     .rounds = m_records[entrant].rounds()};
        const auto isStudentAhead = [&](const GradeRow &other) {
            return other.bot.submission() && other.standing.rank < standing.rank;
        };
        if (row.bot.submission())
            row.classRank = 1 + static_cast<int>(std::ranges::count_if(rows, isStudentAhead));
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

} // namespace jokenpo
