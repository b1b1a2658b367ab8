#include "history/history_error.h"

#include <QDir>
#include <QSqlError>

using namespace Qt::StringLiterals;

namespace jokenpo {

HistoryError HistoryError::from(const QSqlError &error, const QString &path)
{
    // https://sqlite.org/rescode.html; the low byte is the primary code.
    static const QHash<int, Kind> kinds{
        {3, Kind::ReadOnly}, {5, Kind::Busy},     {6, Kind::Busy},  {8, Kind::ReadOnly},
        {10, Kind::Full},    {11, Kind::Damaged}, {13, Kind::Full}, {14, Kind::ReadOnly},
        {15, Kind::Busy},    {26, Kind::Damaged},
    };
    const bool lacksPart = error.databaseText().startsWith("no such "_L1);
    return {kinds.value(error.nativeErrorCode().toInt() & 0xff,
                        lacksPart ? Kind::Damaged : Kind::Other),
            path, error.text()};
}

QString HistoryError::message() const
{
    const QString file = QDir::toNativeSeparators(path);
    switch (kind) {
    case Kind::Busy:
        return tr("Another program is writing to the history.");
    case Kind::Full:
        return tr("The disk that holds %1 is full or failing.").arg(file);
    case Kind::ReadOnly:
        return tr("%1 or its folder cannot be written to.").arg(file);
    case Kind::Damaged:
        return tr("The history in %1 is damaged.").arg(file);
    case Kind::Newer:
        return tr("The history in %1 is from a newer Jokenpo, and is left untouched. Use that "
                  "version.")
            .arg(file);
    case Kind::NoDriver:
        return tr("The history needs Qt's SQLite plugin, which is not installed. On Debian it is "
                  "in the package libqt6sql6-sqlite.");
    case Kind::Other:
        break;
    }
    return tr("The history in %1 cannot be used: %2").arg(file, detail);
}

QString HistoryError::setAsideMessage(const QString &newPath)
{
    return tr("The history was damaged, so a new one has begun. The old file is kept as %1")
        .arg(QDir::toNativeSeparators(newPath));
}

} // namespace jokenpo
