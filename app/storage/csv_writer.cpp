#include "storage/csv_writer.h"

#include <QIODevice>

namespace jokenpo {

CsvWriter::CsvWriter(QIODevice &device)
    : m_device(device)
{
}

CsvWriter &CsvWriter::word(QByteArrayView word)
{
    m_row.append(word).append(',');
    return *this;
}

CsvWriter &CsvWriter::text(const QString &text)
{
    QByteArray cell = text.toUtf8();
    const QByteArray visible = cell.trimmed();
    if (!visible.isEmpty() && QByteArrayView("=+-@'").contains(visible.front()))
        cell.prepend('\'');

    // Semicolons and tabs too, since a spreadsheet may be set to split at them.
    const auto splits = [](char c) { return QByteArrayView(",;\t\"\r\n").contains(c); };
    if (std::ranges::any_of(std::as_const(cell), splits))
        cell = '"' + cell.replace('"', "\"\"") + '"';
    return word(cell);
}

CsvWriter &CsvWriter::number(qint64 value)
{
    return word(QByteArray::number(value));
}

CsvWriter &CsvWriter::decimal(double value)
{
    return word(QByteArray::number(value, 'f', 4));
}

CsvWriter &CsvWriter::probability(double value)
{
    return word(QByteArray::number(value, 'g', 9));
}

void CsvWriter::endRow()
{
    m_row.chop(1);
    m_device.write(m_row.append('\n'));
    m_row.resize(0);
}

} // namespace jokenpo
