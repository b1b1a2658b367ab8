#pragma once

#include <QCoreApplication>
#include <QStringList>

#include <optional>
#include <vector>

namespace jokenpo {

struct CsvDialect
{
    char separator = ','; ///< A space stands for any run of spaces and tabs.
    bool honoursQuotes = true;
};

/// One row of a table. Its cells point into the reader's text.
struct CsvRow
{
    int line = 0;                      ///< The line on which the row starts, counted from 1.
    std::vector<QByteArrayView> cells; ///< Trimmed, but with their quotes not yet removed.
    bool isCut = false;                ///< It had cells past CsvReader::maxColumns.

    [[nodiscard]] int size() const { return static_cast<int>(cells.size()); }

    /// Empty for a column that the row does not have.
    [[nodiscard]] QByteArrayView cell(int column) const
    {
        return column >= 0 && column < size() ? cells[column] : QByteArrayView();
    }

    /// The cell's text without its quotes, and without the leading apostrophe that an export adds
    /// to stop a spreadsheet from reading the text as a formula.
    [[nodiscard]] QString text(int column) const { return textOf(cell(column)); }
    [[nodiscard]] QStringList texts() const;
    static QString textOf(QByteArrayView cell);
    static bool isNumber(QByteArrayView cell);

    /// The whole number in a cell such as "12", "12.0", "1,200" or "Round 12".
    [[nodiscard]] std::optional<qint64> number(int column) const;
};

/// A cell whose CsvRow::text() is this text.
QByteArray quotedCell(QString text);

/// Splits UTF-8 text into rows, in time linear in its size. It never fails: a quote that is never
/// closed is read as an ordinary character.
class CsvReader
{
    Q_DECLARE_TR_FUNCTIONS(CsvReader)

public:
    /// Columns past this are dropped.
    static constexpr int maxColumns = 256;
    static QString columnLimitMessage();

    /// `text` must outlive the reader and its rows.
    CsvReader(QByteArrayView text, CsvDialect dialect, int firstLine = 1);

    /// Reads the next row that is not blank, and drops its trailing empty cells. Returns false at
    /// the end of the text.
    bool next(CsvRow &row);

    /// Where the next row starts, as a line number and in bytes.
    [[nodiscard]] int line() const { return m_line; }
    [[nodiscard]] qsizetype position() const { return m_at; }

private:
    QByteArrayView nextCell();
    void skipQuoted();
    [[nodiscard]] bool endsCell(qsizetype at) const;

    QByteArrayView m_text;
    CsvDialect m_dialect;
    qsizetype m_at = 0;
    int m_line;
};

} // namespace jokenpo
