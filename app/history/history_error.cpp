#include "history/history_error.h"

#include <QDir>
#include <QSqlError>
#include <QStorageInfo>

using namespace Qt::StringLiterals;

namespace jokenpo {

Q_LOGGING_CATEGORY(historyLog, "jokenpo.history", QtWarningMsg)

namespace {

/// The codes are listed at https://sqlite.org/rescode.html. The low byte is the primary code, and
/// for an I/O error the next byte says which operation failed.
HistoryError::Kind causeOf(const QSqlError &error, const QString &path)
{
    using enum HistoryError::Kind;
    static const QHash<int, HistoryError::Kind> primaryCodes{
        {3, ReadOnly}, {5, Busy},  {6, Busy},      {8, ReadOnly}, {10, WriteFailed},
        {11, Damaged}, {13, Full}, {14, ReadOnly}, {15, Busy},    {26, Damaged}};
    static const QHash<int, HistoryError::Kind> ioCodes{
        {266, ReadFailed},  {522, ReadFailed}, {1802, ReadFailed},
        {8458, ReadFailed}, {2058, NoLocks},   {2314, NoLocks},
        {3594, NoLocks},    {3850, NoLocks},   {4874, Full}};

    if (error.databaseText().startsWith("no such "_L1))
        return Damaged;
    const int code = error.nativeErrorCode().toInt();
    const HistoryError::Kind kind = ioCodes.value(code, primaryCodes.value(code & 0xff, Other));

    // SQLite gives one code for every file that it cannot open or create.
    const QFileInfo file(path);
    if (file.exists() && !file.isReadable())
        return NotReadable;
    if (kind == ReadOnly && QFileInfo(file.path()).isWritable()
        && QStorageInfo(file.path()).bytesAvailable() == 0)
        return Full;
    return kind;
}

} // namespace

HistoryError::HistoryError(Kind cause, const QString &path, const QString &detail)
    : Error{describe(cause, QDir::toNativeSeparators(path), detail)}
    , kind(cause)
{
    qCInfo(historyLog) << message << detail;
}

HistoryError::HistoryError(const QSqlError &error, const QString &path)
    : HistoryError(causeOf(error, path), path, error.text())
{
}

QString HistoryError::setAsideMessage(const QString &newPath)
{
    return tr("The history was damaged, so a new one has begun. The old file is kept as %1")
        .arg(QDir::toNativeSeparators(newPath));
}

QString HistoryError::describe(Kind cause, const QString &path, const QString &detail)
{
    switch (cause) {
    case Kind::Busy:
        return tr("Another window or program is using the history.");
    case Kind::Full:
        return tr("The disk that holds %1 is full.").arg(path);
    case Kind::ReadOnly:
        return tr("%1 or its folder cannot be written to.").arg(path);
    case Kind::NotReadable:
        return tr("You do not have permission to read %1.").arg(path);
    case Kind::ReadFailed:
        return tr("Reading %1 failed. Its disk or network connection may be at fault; the file was "
                  "left as it is.")
            .arg(path);
    case Kind::WriteFailed:
        return tr("Writing to %1 failed. Your disk quota may be used up, or the disk or network "
                  "connection may be at fault.")
            .arg(path);
    case Kind::NoLocks:
        return tr("The file system that holds %1 does not let programs lock or share it.")
            .arg(path);
    case Kind::Damaged:
        return tr("The history in %1 is damaged.").arg(path);
    case Kind::Newer:
        return tr("The history in %1 is from a newer Jokenpo, and is left untouched. Use that "
                  "version.")
            .arg(path);
    case Kind::NoDriver:
        return tr("The history needs Qt's SQLite plugin, which is not installed. On Debian it is "
                  "in the package libqt6sql6-sqlite.");
    case Kind::Other:
        break;
    }
    return tr("The history in %1 cannot be used: %2").arg(path, detail);
}

} // namespace jokenpo
