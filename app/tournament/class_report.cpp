#include "tournament/class_report.h"

#include "platform/output_folder.h"
#include "tournament/entrant_page.h"

#include <QBuffer>
#include <QCollator>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace jokenpo {

namespace {

/// The words of a title joined by hyphens, which is a valid name on Linux and Windows.
QString fileStemFrom(const QString &title)
{
    // A name may take 255 bytes, and a character up to 4.
    static const QRegularExpression start(uR"(^.{0,55})"_s);
    static const QRegularExpression gap(uR"([^\p{L}\p{M}\p{Nd}]+)"_s);
    static const QRegularExpression windowsDevice(uR"(^(con|prn|aux|nul|com\d|lpt\d)$)"_s,
                                                  QRegularExpression::CaseInsensitiveOption);
    // Converting to UTF-8 and back replaces unpaired surrogates, which QRegularExpression rejects.
    QString words = QString::fromUtf8(title.toUtf8()).normalized(QString::NormalizationForm_C);
    words = words.replace(gap, u" "_s).trimmed();
    const QString stem = start.match(words).captured().trimmed().replace(u' ', u'-');
    if (stem.isEmpty())
        return u"bot"_s;
    return stem.contains(windowsDevice) ? stem + "-bot"_L1 : stem;
}

} // namespace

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
    OutputFolder files(folder);
    std::vector<GradeRow> rows = rowsByName(roster);
    // Every page is made before any is written, so that cancelling leaves the folder as it was.
    QMap<QString, QByteArray> pages;
    for (GradeRow &row : rows) {
        progress.report(pages.size(), std::ssize(rows));
        row.page = files.claimName(fileStemFrom(row.name), u".html"_s);
        pages[row.page] = EntrantPage(m_plan, rows, row, m_records[row.standing.entrant]).toBytes();
    }

    QBuffer sheet;
    sheet.open(QIODevice::WriteOnly);
    CsvWriter csv(sheet, style);
    writeGradeSheet(csv, rows);
    const QString name = files.claimName(u"grades"_s, u".csv"_s);
    pages[name] = sheet.data();
    files.saveTogether(pages);
    files.removeUnchanged({u"*.html"_s, u"*.csv"_s}, pages.keys());
    return files.pathOf(name);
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
