#pragma once

#include "game_files/csv_writer.h"
#include "history/history_store.h"

namespace jokenpo {

/// The history as a game file, with more columns that hold all else that is kept of a match.
class HistoryCsv
{
public:
    /// Throws HistoryError.
    static void write(HistoryStore &store, CsvWriter &csv);

    /// Writes a file, on any thread. Returns what went wrong, or nothing.
    [[nodiscard]] static QString save(const QString &historyPath, const QString &path,
                                      CsvStyle style);
};

} // namespace jokenpo
