#pragma once

#include "players/table_file.h"

#include <QLockFile>

namespace jokenpo {

/// Everything that the workshop needs to go on with a bot.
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

    /// The files of the readable drafts that no open window has, the latest first.
    [[nodiscard]] QStringList waiting() const;
    /// Makes one of those this window's file, and leaves its earlier one waiting. Empty if
    /// another window has just taken it.
    std::optional<StoredDraft> adopt(const QString &path);
    /// Throws Error.
    void save(const StoredDraft &draft);
    void clear();

private:
    QString m_folder;
    QString m_path; ///< Empty until this window has a file.
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace jokenpo
