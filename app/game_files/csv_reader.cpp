#include "game_files/csv_reader.h"

#include "game_files/csv_writer.h"

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

bool endsLine(char character)
{
    return character == '\n' || character == '\r';
}

} // namespace

QString CsvRow::textOf(QByteArrayView cell)
{
    QString text = QString::fromUtf8(cell);
    if (text.size() > 1 && text.startsWith(u'"') && text.endsWith(u'"'))
        text = text.mid(1, text.size() - 2).replace(R"("")"_L1, R"(")"_L1);
    text = text.trimmed();
    if (text.startsWith(u'\'')
        && needsApostrophe(QStringView(text).sliced(1), CsvStyle::EnglishSheet))
        text.remove(0, 1);
    return text;
}

QStringList CsvRow::texts() const
{
    QStringList all;
    std::ranges::transform(cells, std::back_inserter(all), textOf);
    return all;
}

bool CsvRow::isNumber(QByteArrayView cell)
{
    bool parses = false;
    std::ignore = cell.toDouble(&parses);
    return parses;
}

std::optional<qint64> CsvRow::number(int column) const
{
    constexpr qint64 largest = std::numeric_limits<qint64>::max() / 10 - 1;
    const auto isDigit = [](char character) { return character >= '0' && character <= '9'; };
    const QByteArrayView text = cell(column);
    const auto *at = std::ranges::find_if(text, isDigit);
    if (at == text.end())
        return std::nullopt;
    qint64 value = 0;
    for (; at != text.end() && value < largest; ++at) {
        // A non-digit that is followed by exactly three digits is a thousands separator.
        if (isDigit(*at))
            value = value * 10 + (*at - '0');
        else if (std::find_if_not(at + 1, text.end(), isDigit) - at != 4)
            break;
    }
    return value;
}

QByteArray quotedCell(QString text)
{
    return '"' + text.replace(u'"', u"\"\""_s).toUtf8() + '"';
}

CsvReader::CsvReader(QByteArrayView text, CsvDialect dialect, int firstLine)
    : m_text(text)
    , m_dialect(dialect)
    , m_line(firstLine)
{
}

QString CsvReader::columnLimitMessage()
{
    return tr("Only the first %L1 columns of a file are read.").arg(maxColumns);
}

bool CsvReader::next(CsvRow &row)
{
    row.cells.clear();
    while (row.cells.empty() && m_at < m_text.size()) {
        row.line = m_line;
        row.isCut = false;
        for (bool hasMore = true; hasMore; ++m_at) {
            const QByteArrayView cell = nextCell();
            if (row.size() >= maxColumns)
                row.isCut = row.isCut || !cell.isEmpty();
            else if (!cell.isEmpty() || m_dialect.separator != ' ')
                row.cells.push_back(cell == "\"\"" ? QByteArrayView() : cell);
            hasMore = m_at < m_text.size() && !endsLine(m_text[m_at]);
        }
        if (m_at < m_text.size() && m_text[m_at - 1] == '\r' && m_text[m_at] == '\n')
            ++m_at;
        ++m_line;
        while (!row.cells.empty() && row.cells.back().isEmpty())
            row.cells.pop_back();
    }
    return !row.cells.empty();
}

QByteArrayView CsvReader::nextCell()
{
    while (!endsCell(m_at) && m_text[m_at] == ' ')
        ++m_at;
    const qsizetype start = m_at;
    if (m_dialect.honoursQuotes && !endsCell(m_at) && m_text[m_at] == '"')
        skipQuoted();
    while (!endsCell(m_at))
        ++m_at;

    QByteArrayView cell = m_text.sliced(start, m_at - start).trimmed();
    if (!m_dialect.honoursQuotes && cell.startsWith('"'))
        cell = cell.sliced(1);
    return !m_dialect.honoursQuotes && cell.endsWith('"') ? cell.chopped(1) : cell;
}

void CsvReader::skipQuoted()
{
    int lines = 0;
    for (qsizetype at = m_at + 1; at < m_text.size(); ++at) {
        lines += m_text[at] == '\n' || (m_text[at] == '\r' && !m_text.sliced(at).startsWith("\r\n"))
                     ? 1
                     : 0;
        if (m_text[at] != '"')
            continue;
        ++at;
        if (at < m_text.size() && m_text[at] == '"')
            continue;
        while (!endsCell(at) && m_text[at] == ' ')
            ++at;
        if (endsCell(at)) {
            m_at = at;
            m_line += lines;
        }
        return;
    }
}

bool CsvReader::endsCell(qsizetype at) const
{
    if (at >= m_text.size())
        return true;
    const char character = m_text[at];
    return character == m_dialect.separator || endsLine(character)
           || (m_dialect.separator == ' ' && character == '\t');
}

} // namespace jokenpo
