#pragma once

#include <QTemporaryDir>

namespace jokenpo {

// A history is one SQLite file, but a crash can leave a journal beside it: `-journal`, or `-wal`
// if the file is of format 1. These functions keep a file and its journal together, and
// throw HistoryError.

/// "PATH.LABEL-TIME", with a number after it if there is such a file already.
QString unusedPath(const QString &path, const QString &label);
/// Renames the history to an unusedPath(), with its journal, and returns that path.
QString moveHistoryAside(const QString &path, const QString &label);

[[nodiscard]] bool hasJournal(const QString &path);
/// Whether the file is in SQLite's write-ahead mode, as one of format 1 is.
[[nodiscard]] bool isInWalMode(const QString &path);

/// SQLite applies a journal to whatever file it finds beside it, which would ruin a backup that was
/// copied into place after a crash. This renames a journal that was written for another file. Call
/// it only while no other program can be writing.
void moveForeignJournalAside(const QString &path);

/// A temporary copy of a history with its journal, which can be opened and changed freely.
class HistoryCopy
{
public:
    explicit HistoryCopy(const QString &original);

    [[nodiscard]] QString path() const;

private:
    QTemporaryDir m_folder;
};

} // namespace jokenpo
