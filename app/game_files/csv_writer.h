#pragma once

#include <QString>

#include <functional>

class QIODevice;

namespace jokenpo {

enum class CsvStyle : std::uint8_t {
    Plain,           ///< For programs: commas and a decimal point.
    EnglishSheet,    ///< The same, with the byte order mark without which Excel misreads accents.
    PortugueseSheet, ///< With that mark, semicolons and a decimal comma in quotes.
};

/// Whether a spreadsheet would take the text for a formula, a number or a date, or drop its first
/// character. Such text is written after an apostrophe.
bool needsApostrophe(QStringView text, CsvStyle style);

/// Writes UTF-8 CSV.
class CsvWriter
{
public:
    explicit CsvWriter(QIODevice &device, CsvStyle style = CsvStyle::Plain);

    /// Writes a file. If that throws Error, or `write` throws, an existing file stays as it was.
    static void save(const QString &path, CsvStyle style,
                     const std::function<void(CsvWriter &)> &write);

    /// Words of our own, such as ids, which need no quoting. A comma starts a new cell.
    CsvWriter &word(QByteArrayView word);

    /// Text from a user, which is quoted and protected as needed.
    CsvWriter &text(const QString &text);

    CsvWriter &number(qint64 value);
    CsvWriter &decimal(double value);

    /// With enough digits that a small one does not round to 0.
    CsvWriter &probability(double value);

    /// Removes and returns the cells of the current row, so that addCells() can repeat them.
    QByteArray takeCells() { return std::exchange(m_row, {}); }
    CsvWriter &addCells(const QByteArray &cells);

    void endRow();

private:
    CsvWriter &fraction(QByteArray digits);

    QIODevice &m_device;
    CsvStyle m_style;
    char m_separator;
    QByteArray m_row;
};

} // namespace jokenpo
