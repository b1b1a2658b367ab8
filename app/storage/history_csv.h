#pragma once

#include "storage/csv_writer.h"
#include "storage/history_store.h"

namespace jokenpo {

/// The history as a game file, with more columns that hold all else that is kept of a match.
class HistoryCsv
{
public:
    /// Throws StoreError.
    static void write(HistoryStore &store, CsvWriter &csv);

    /// Writes a file, on any thread. Returns what went wrong, or nothing.
    [[nodiscard]] static QString save(const QString &historyPath, const QString &path,
                                      CsvStyle style);
};

} // namespace jokenpo
