#pragma once

#include "game_files/csv_writer.h"
#include "history/history_store.h"

namespace jokenpo {

/// The history as a game file, with more columns that hold all else that is kept of a match.
class HistoryCsv
{
public:
    /// Returns a sentence for each damaged match that it skipped. Throws HistoryError.
    static QStringList write(HistoryStore &store, CsvWriter &csv, const Progress &progress = {});
};

} // namespace jokenpo
