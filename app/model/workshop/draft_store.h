#pragma once

#include "players/table_file.h"

#include <QLockFile>

namespace jokenpo {

/// All that is in the workshop.
struct StoredDraft
{
    TableFile bot;
    std::vector<BotTable> otherTables; ///< Those of the cues and variants that are not on show.
    QString path;                      ///< The bot's own file, if it has one.
    TableFile saved;                   ///< What that file held when it was opened or saved.
    bool hasEdits = false;

    bool operator==(const StoredDraft &) const = default;
};

/// Keeps the workshop's unsaved work from one launch to the next. Each window has a file of its
/// own, which it locks.
class DraftStore
{
public:
    explicit DraftStore(QString folder);

    /// Takes over the latest draft that no open window has. One that cannot be read is left alone.
    std::optional<StoredDraft> adopt();
    /// Throws Error.
    void save(const StoredDraft &draft);
    void clear();

private:
    bool take(const QString &path);

    QString m_folder;
    QString m_path; ///< Empty until this window has a file.
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace jokenpo
