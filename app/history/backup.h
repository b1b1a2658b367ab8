#pragma once

#include "core/progress.h"

#include <QCoreApplication>

namespace jokenpo {

/// A backup is a complete history file. Both calls return a sentence that says what was done. If
/// they throw Error or Cancelled, no file has changed.
class Backup
{
    Q_DECLARE_TR_FUNCTIONS(Backup)

public:
    /// Writes the history to `backupPath`, even while other programs use it. It overwrites only an
    /// earlier backup, and only if the history has all that is in it.
    static QString save(const QString &historyPath, const QString &backupPath,
                        const Progress &progress = {});

    /// Puts a backup in place of the history, which is kept beside it under another name.
    static QString restore(const QString &historyPath, const QString &backupPath,
                           const Progress &progress = {});
};

} // namespace jokenpo
