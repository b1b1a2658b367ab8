#pragma once

#include "text/error.h"

#include <QCoreApplication>
#include <QLoggingCategory>

class QSqlError;

namespace jokenpo {

Q_DECLARE_LOGGING_CATEGORY(historyLog)

/// Why the history file cannot be read or written just now.
struct HistoryError : Error
{
    Q_DECLARE_TR_FUNCTIONS(HistoryError)

public:
    enum class Kind : std::uint8_t {
        Busy,
        Full,
        ReadOnly,
        NotReadable,
        ReadFailed,
        WriteFailed,
        NoLocks,
        Damaged,
        Newer,
        NoDriver,
        Other,
    };

    /// `detail` is SQLite's or the system's own words.
    HistoryError(Kind cause, const QString &path, const QString &detail = {});
    HistoryError(const QSqlError &error, const QString &path);

    /// What to tell the user once a damaged file has been moved to `newPath`.
    static QString setAsideMessage(const QString &newPath);

    Kind kind;

private:
    static QString describe(Kind cause, const QString &path, const QString &detail);
};

} // namespace jokenpo
