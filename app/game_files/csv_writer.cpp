#include "game_files/csv_writer.h"

#include "platform/save_file.h"

#include <QCoreApplication>
#include <QIODevice>
#include <QLocale>
#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

/// Matches digits among no other words than those of a date or a time, as in "March 5" or "3 pm".
QRegularExpression dateInWords()
{
    constexpr int months = 12;
    constexpr int days = 7;
    QStringList words{u"am"_s, u"pm"_s, u"t"_s, u"de"_s, u"sept"_s};
    for (const QLocale &locale : {QLocale(QLocale::English), QLocale(QLocale::Portuguese)}) {
        for (const QLocale::FormatType format : {QLocale::LongFormat, QLocale::ShortFormat}) {
            for (int month = 1; month <= months; ++month)
                words << locale.monthName(month, format).remove(u'.');
            for (int day = 1; day <= days; ++day)
                words << locale.dayName(day, format).remove(u'.');
        }
    }
    return QRegularExpression(uR"(^(?=\D*\d)(?:\P{L}|(?:%1)(?!\p{L}))++$)"_s.arg(words.join(u'|')),
                              QRegularExpression::CaseInsensitiveOption);
}

} // namespace

bool needsApostrophe(QStringView text, CsvStyle style)
{
    static const QRegularExpression value(
        uR"(^([^\p{L}]*\d[^\p{L}]*|[\d.,]+e[+-]?\d+|R?\$ ?[\d.,]+|\d+[ /-]\p{L}{3}|\p{L}{3}[ /-]\d+|true|false|verdadeiro|falso)$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression date = dateInWords();
    const QStringView visible = text.trimmed();
    if (!visible.isEmpty() && QStringView(u"=+-@'").contains(visible.front()))
        return true;
    return style != CsvStyle::Plain && (visible.contains(value) || visible.contains(date));
}

CsvWriter::CsvWriter(QIODevice &device, CsvStyle style)
    : m_device(device)
    , m_style(style)
    , m_separator(style == CsvStyle::PortugueseSheet ? ';' : ',')
{
    if (style != CsvStyle::Plain)
        device.write("\xef\xbb\xbf");
}

void CsvWriter::save(const QString &path, CsvStyle style,
                     const std::function<void(CsvWriter &)> &write)
{
    saveFile(path, [&](QIODevice &file) {
        CsvWriter csv(file, style);
        write(csv);
    });
}

CsvWriter &CsvWriter::word(QByteArrayView word)
{
    for (const char character : word)
        m_row += character == ',' ? m_separator : character;
    m_row += m_separator;
    return *this;
}

CsvWriter &CsvWriter::text(const QString &text)
{
    QByteArray cell = text.toUtf8();
    if (needsApostrophe(text, m_style))
        cell.prepend('\'');

    // Quoted if it holds any separator, since a spreadsheet may be set to split at any of them.
    const auto splits = [](char c) { return QByteArrayView(",;\t\"\r\n").contains(c); };
    if (std::ranges::any_of(std::as_const(cell), splits))
        cell = '"' + cell.replace('"', "\"\"") + '"';
    return addCells(cell + m_separator);
}

CsvWriter &CsvWriter::number(qint64 value)
{
    return word(QByteArray::number(value));
}

CsvWriter &CsvWriter::decimal(double value)
{
    return fraction(QByteArray::number(value, 'f', 4));
}

CsvWriter &CsvWriter::probability(double value)
{
    return fraction(QByteArray::number(value, 'g', 9));
}

CsvWriter &CsvWriter::addCells(const QByteArray &cells)
{
    m_row += cells;
    return *this;
}

void CsvWriter::endRow()
{
    m_row.chop(1);
    m_device.write(m_row.append('\n'));
    m_row.resize(0);
}

CsvWriter &CsvWriter::fraction(QByteArray digits)
{
    // A spreadsheet in the other language would take 0.125 for 125, but leaves 0.1250 as text.
    constexpr qsizetype thousandsGroup = 3;
    if (digits.contains('.') && digits.size() - digits.indexOf('.') - 1 == thousandsGroup)
        digits += '0';
    // Quoted, because LibreOffice splits at commas as well as semicolons unless told not to.
    if (m_style == CsvStyle::PortugueseSheet)
        digits = '"' + digits.replace('.', ',') + '"';
    return addCells(digits + m_separator);
}

} // namespace jokenpo
