#include "game_files/row_times.h"

#include <QRegularExpression>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

using Numbers = std::vector<qint64>;

/// A date, a time of day, or the seconds or milliseconds since 1970.
bool isTime(const QString &text)
{
    static const QRegularExpression time(
        uR"(^\W?(\d{1,4}[-/.]\d\d?[-/.]\d{2,4}|\d\d?:\d\d|1\d{9}(\d{3})?\b))"_s);
    return text.contains(time);
}

Numbers numbersIn(QByteArrayView cell)
{
    constexpr qint64 largest = std::numeric_limits<qint64>::max() / 10 - 1;
    Numbers numbers;
    bool isInNumber = false;
    for (const char character : cell) {
        const bool isDigit = character >= '0' && character <= '9';
        if (isDigit && !isInNumber)
            numbers.push_back(0);
        if (isDigit && numbers.back() < largest)
            numbers.back() = 10 * numbers.back() + (character - '0');
        isInNumber = isDigit;
    }
    return numbers;
}

/// Puts the year of a date such as 31/01/2026 first, taking its first number for the day or not.
Numbers withYearFirst(Numbers date, bool isDayFirst)
{
    if (date.size() >= 3 && date[0] <= 31 && date[2] >= 1000) {
        std::swap(date[0], date[2]);
        if (!isDayFirst)
            std::swap(date[1], date[2]);
    }
    return date;
}

} // namespace

void RowTimes::add(const CsvRow &row, bool goesOn)
{
    if (!m_column) {
        m_column = -1;
        for (int index = row.size() - 1; index >= 0; --index)
            m_column = isTime(row.text(index)) ? index : m_column;
    }
    Numbers now = numbersIn(row.cell(column()));
    if (now.empty())
        return;
    if (goesOn && !m_last.empty()) {
        // A step counts only if it goes the same way whether the day or the month comes first.
        const auto order = withYearFirst(now, true) <=> withYearFirst(m_last, true);
        if (order == (withYearFirst(now, false) <=> withYearFirst(m_last, false))) {
            m_rises += std::is_gt(order) ? 1 : 0;
            m_falls += std::is_lt(order) ? 1 : 0;
        }
    }
    m_last = std::move(now);
}

} // namespace jokenpo
