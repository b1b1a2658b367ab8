#pragma once

#include "game_files/game_file.h"
#include "history/history_store.h"

namespace jokenpo {

/// Turns a game file into matches for the history, with all that an export of it holds.
class GameImport
{
    Q_DECLARE_TR_FUNCTIONS(GameImport)

public:
    /// The file's games as matches, with no id unless the file gives one. It may add a warning to
    /// the file, and throws Error.
    static std::vector<StoredMatch> matchesIn(GameFile &file, const Progress &progress = {});

    /// "Added 3 matches. Skipped 1 match that the history already had."
    static QString describe(const HistoryStore::Merged &merged);
};

} // namespace jokenpo
