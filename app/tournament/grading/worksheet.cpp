#include "tournament/grading/worksheet.h"

#include "game_files/csv_reader.h"
#include "players/submissions/file_names.h"
#include "text/error.h"

#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace jokenpo {

namespace {

/// Moodle writes numbers in the teacher's language, with no thousands separator.
std::optional<double> numberIn(QString cell)
{
    bool isNumber = false;
    const double number = cell.replace(u',', u'.').toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

/// A download's names have lost their punctuation.
QStringList wordsOfName(const QString &name)
{
    static const QRegularExpression gap(uR"([^\p{L}\d]+)"_s);
    return Submission::keyOf(name).remove(u'\'').split(gap, Qt::SkipEmptyParts);
}

} // namespace

Worksheet::Worksheet(const QString &path)
    : m_name(QFileInfo(path).fileName())
{
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        throw Error{tr("The worksheet '%1' cannot be opened. Check its path and its permissions.")
                        .arg(path)};
    if (file.size() > qint64{maxMiB} << 20)
        throw Error{tr("'%1' is larger than the limit of %L2 MiB for a worksheet.")
                        .arg(m_name)
                        .arg(maxMiB)};
    m_content = file.readAll();

    // Moodle writes commas. A spreadsheet may save the others, which Moodle's upload takes too.
    if (!readRows(',') && !readRows(';') && !readRows('\t')) {
        throw Error{tr("'%1' has no columns Identifier and Grade, or Identificador and Nota. In "
                       "Moodle, switch to English or Portuguese, choose “Download grading "
                       "worksheet”, and give that CSV file as it is.")
                        .arg(m_name)};
    }
}

bool Worksheet::readRows(char separator)
{
    const QByteArrayView text =
        QByteArrayView(m_content).sliced(m_content.startsWith("\xef\xbb\xbf") ? 3 : 0);
    CsvReader reader(text, {separator});
    CsvRow cells;
    reader.next(cells);
    const auto columnOf = [headings = cells.texts()](const QString &pattern) {
        return static_cast<int>(headings.indexOf(
            QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption)));
    };
    const int id = columnOf(u"Identifier|Identificador"_s);
    const int grade = columnOf(u"Grade|Nota"_s);
    const int maximum = columnOf(u"Maximum grade|Nota m.xima"_s);
    const int name = columnOf(u"Full name|Nome completo"_s);
    const int group = columnOf(u"Group|Grupo"_s);
    const int canChange = columnOf(u"Grade can be changed|Nota pode ser alterada"_s);
    if (id < 0 || grade < 0)
        return false;

    static const QRegularExpression digits(uR"(\d+$)"_s);
    while (reader.next(cells)) {
        Row row{.id = digits.match(cells.text(id)).captured(),
                .name = cells.text(name),
                .group = cells.text(group),
                .grade = cells.text(grade),
                .maximum = cells.text(maximum),
                .isLocked = cells.text(canChange).startsWith(u'N')};
        if (row.id.isEmpty())
            continue;
        if (numberIn(row.maximum).value_or(0) <= 0 || maximum != grade + 1) {
            throw Error{tr("Line %1 of '%2' has no maximum grade after its grade. The assignment "
                           "must be graded in points, and not on a scale.")
                            .arg(QString::number(cells.line), m_name)};
        }
        // The reader gives no place for a cell that is only two quotes.
        const QByteArrayView cell = cells.cell(grade);
        row.gradeSize = cell.isNull() ? 2 : cell.size();
        row.gradeStart = cell.isNull()
                             ? m_content.lastIndexOf("\"\"", cells.cell(maximum).data()
                                                                 - m_content.constData() - 1)
                             : cell.data() - m_content.constData();
        m_rows << row;
    }
    return true;
}

/// Ids repeat between sites, and a group's id is no participant's. So where the worksheet has
/// names, they must agree too.
bool Worksheet::Row::belongsTo(const PlayerRef &bot) const
{
    const Submission *submission = bot.submission();
    if (!submission || !submission->isInMoodle)
        return false;
    static const QRegularExpression anonymous(uR"(\bparticipante?\b)"_s);
    const QStringList own = wordsOfName(submission->bareName());
    if (!group.isEmpty() && own == wordsOfName(group))
        return true;
    // Before version 4.1 each member has a folder, whose name starts with the group's.
    if (id != submission->id || !own.join(u' ').startsWith(wordsOfName(group).join(u' ')))
        return false;
    const QStringList listed = wordsOfName(name);
    // Letters outside ASCII are lost if a spreadsheet has saved the file in another encoding.
    const auto shared =
        std::ranges::count_if(listed, [&](const QString &word) { return own.contains(word); });
    return shared >= std::min({own.size(), listed.size(), qsizetype{2}})
           || own.join(u' ').contains(anonymous) || name.contains(QChar::ReplacementCharacter);
}

void Worksheet::requireFit(const QList<PlayerRef> &entrants) const
{
    const auto isInMoodle = [](const PlayerRef &bot) {
        return bot.submission() && bot.submission()->isInMoodle;
    };
    const auto isListed = [this](const PlayerRef &bot) {
        return std::ranges::any_of(m_rows, [&](const Row &row) { return row.belongsTo(bot); });
    };
    if (std::ranges::none_of(entrants, isInMoodle))
        throw Error{tr("No entrant comes from Moodle's “Download all submissions”, so nobody can "
                       "be found in '%1'.")
                        .arg(m_name)};
    if (std::ranges::none_of(entrants, isListed))
        throw Error{tr("None of these students is in '%1'. Is it the worksheet of another "
                       "assignment? Each has its own identifiers.")
                        .arg(m_name)};
}

void Worksheet::identify(std::span<GradeRow> grades) const
{
    for (GradeRow &student : grades) {
        const Submission *submission = student.bot.submission();
        if (!submission || !submission->id.isEmpty())
            continue;
        const QStringList words = wordsOfName(submission->student);
        const auto hasName = [&](const Row &row) { return wordsOfName(row.name) == words; };
        if (words.isEmpty() || std::ranges::count_if(m_rows, hasName) != 1)
            continue;
        const Row &row = *std::ranges::find_if(m_rows, hasName);
        const auto ownsRow = [&](const GradeRow &other) { return row.belongsTo(other.bot); };
        if (row.group.isEmpty() && std::ranges::none_of(grades, ownsRow))
            student.bot =
                student.bot.withStudent(submission->student, {.id = row.id, .isInMoodle = true});
    }
}

Worksheet::Filled Worksheet::fill(std::span<const GradeRow> grades, bool replacesGrades) const
{
    QList<PlayerRef> entrants;
    QStringList unlisted;
    for (const GradeRow &student : grades) {
        entrants << student.bot;
        if (student.bot.submission())
            unlisted << student.name;
    }
    requireFit(entrants);

    Filled filled;
    QStringList absent;
    QStringList withheld;
    QStringList locked;
    QStringList kept;
    int count = 0;
    qsizetype copied = 0;
    for (const Row &row : m_rows) {
        const auto student = std::ranges::find_if(
            grades, [&](const GradeRow &each) { return row.belongsTo(each.bot); });
        if (student == grades.end()) {
            absent << (row.name.isEmpty() ? row.id : row.name);
            continue;
        }
        unlisted.removeOne(student->name);
        const std::optional<double> points = student->grade.points();
        QByteArray cell = QByteArray::number(points.value_or(0) / student->grade.total()
                                                 * numberIn(row.maximum).value_or(0),
                                             'f', 2);
        if (!points) {
            withheld << student->name;
        } else if (numberIn(row.grade) == cell.toDouble()) {
            ++count;
        } else if (row.isLocked) {
            locked << student->name;
        } else if (!row.grade.isEmpty() && !replacesGrades) {
            kept << tr("%1 (%2, where the rubric gives %3)")
                        .arg(student->name, row.grade, Rubric::pointsText(cell.toDouble()));
        } else {
            if (row.maximum.contains(u','))
                cell = '"' + cell.replace('.', ',') + '"';
            filled.content += m_content.sliced(copied, row.gradeStart - copied) + cell;
            copied = row.gradeStart + row.gradeSize;
            ++count;
        }
    }
    filled.content += m_content.sliced(copied);
    filled.keptGrades = static_cast<int>(kept.size());

    filled.notes << tr("The worksheet has the rubric's grade in %L1 of its %L2 rows.")
                        .arg(count)
                        .arg(m_rows.size());
    const auto note = [&](const QStringList &names, const QString &sentence) {
        if (!names.isEmpty())
            filled.notes << sentence.arg(names.join("; "_L1));
    };
    note(kept, tr("Grades that were there already are kept: %1."));
    note(withheld, tr("Left as they were, for you to decide: %1."));
    note(absent, tr("No submission here, so left as it was: %1."));
    note(locked, tr("Locked in Moodle: %1."));
    note(unlisted, tr("Not in the worksheet: %1."));
    return filled;
}

} // namespace jokenpo
