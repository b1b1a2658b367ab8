#pragma once

#include "game_files/csv_reader.h"

namespace jokenpo {

/// Follows the first column of dates or times in a file, to tell whether the newest row comes
/// first.
class RowTimes
{
public:
    /// `goesOn` says that the row is of the same game as the one before.
    void add(const CsvRow &row, bool goesOn);

    /// A little noise is allowed, such as a clock that passes midnight.
    [[nodiscard]] bool runBackwards() const { return m_falls > 4 * m_rises; }
    [[nodiscard]] int column() const { return m_column.value_or(-1); }

private:
    std::optional<int> m_column; ///< It is -1 if the first row had no time.
    std::vector<qint64> m_last;
    int m_rises = 0;
    int m_falls = 0;
};

} // namespace jokenpo
