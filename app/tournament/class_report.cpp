#include "tournament/class_report.h"

#include "platform/output_folder.h"
#include "tournament/entrant_page.h"
#include "tournament/grading/feedback_zip.h"

#include <QBuffer>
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

void ClassReport::setWorksheet(Worksheet worksheet, bool replacesGrades)
{
    m_worksheet = std::move(worksheet);
    m_replacesGrades = replacesGrades;
}

ClassReport::Saved ClassReport::save(const QString &folder, const Roster &roster, CsvStyle style,
                                     const Progress &progress) const
{
    OutputFolder files(folder);
    std::vector<GradeRow> rows = gradeRowsOf(m_plan, roster, m_standings);
    if (m_worksheet)
        m_worksheet->identify(rows);

    // Every page is made before any is written, so that cancelling leaves the folder as it was.
    QMap<QString, QByteArray> pages;
    for (GradeRow &row : rows) {
        progress.report(pages.size(), std::ssize(rows));
        row.rounds = m_records[row.standing.entrant].rounds();
        row.page = files.claimName(fileStemFrom(row.name), u".html"_s);
        pages[row.page] = EntrantPage(m_plan, rows, row, m_records[row.standing.entrant]).toBytes();
    }

    QBuffer sheet;
    sheet.open(QIODevice::WriteOnly);
    CsvWriter csv(sheet, style);
    writeGradeSheet(csv, rows);
    const auto add = [&](const QString &stem, const QString &suffix, const QByteArray &content) {
        const QString name = files.claimName(stem, suffix);
        pages[name] = content;
        return files.pathOf(name);
    };
    Saved saved{.sheet = add(u"grades"_s, u".csv"_s, sheet.data())};
    if (const QByteArray zip = feedbackZipOf(rows, pages); !zip.isEmpty())
        saved.feedback = add(u"feedback"_s, u".zip"_s, zip);
    if (m_worksheet) {
        saved.filled = m_worksheet->fill(rows, m_replacesGrades);
        saved.worksheet = add(u"worksheet"_s, u".csv"_s, saved.filled.content);
    }
    files.saveTogether(pages);
    files.removeUnchanged({u"*.html"_s, u"*.csv"_s, u"*.zip"_s}, pages.keys());
    return saved;
}

} // namespace jokenpo
