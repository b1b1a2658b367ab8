#pragma once

#include "storage/csv_writer.h"
#include "storage/game_file.h"
#include "storage/history_store.h"

namespace jokenpo {

/// The history as a game file, with more columns that hold all else that is kept of a match.
class HistoryCsv
{
    Q_DECLARE_TR_FUNCTIONS(HistoryCsv)

public:
    /// Throws StoreError.
    static void write(HistoryStore &store, CsvWriter &csv);

    /// Writes a file, on any thread. Returns what went wrong, or nothing.
    [[nodiscard]] static QString save(const QString &historyPath, const QString &path,
                                      CsvStyle style);

    /// The file's games as matches. Those with no id get one from their content, so that they are
    /// known again. It may add a warning to the file, and throws FileProblem.
    static std::vector<StoredMatch> matchesIn(GameFile &file);

    /// "Added 3 matches. 1 was already in the history."
    static QString describe(const HistoryStore::Merged &merged);
};

} // namespace jokenpo
