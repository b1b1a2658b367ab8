#include "history/journal_files.h"

#include "history/connection.h"

#include <QDateTime>
#include <QtEndian>

using namespace Qt::StringLiterals;

namespace jokenpo {

namespace {

constexpr auto rollbackSuffix = "-journal"_L1;
constexpr auto walSuffix = "-wal"_L1;

// The offsets below are those of https://sqlite.org/fileformat2.html.

QByteArray bytesAt(QFile &file, qint64 offset, qint64 size)
{
    return file.seek(offset) ? file.read(size) : QByteArray();
}

quint32 numberAt(QFile &file, qint64 offset)
{
    const QByteArray bytes = bytesAt(file, offset, 4);
    return bytes.size() == 4 ? qFromBigEndian<quint32>(bytes.constData()) : 0;
}

/// A rollback journal holds the file's first page as it was before the commit. The file that it was
/// written for still has that page, or has the next value of the page's change counter.
bool isForeignRollbackJournal(const QString &path)
{
    QFile file(path);
    QFile journal(path + rollbackSuffix);
    // SQLite ignores a journal that starts with zeros: its commit had not begun.
    if (!journal.open(QIODevice::ReadOnly) || numberAt(journal, 0) == 0
        || !file.open(QIODevice::ReadOnly))
        return false;

    constexpr qint64 changeCounter = 24;
    const quint32 counter = numberAt(file, changeCounter);
    const bool wasEmpty = numberAt(journal, 16) == 0;
    if (wasEmpty)
        return counter > 1;

    const qint64 pageSize = numberAt(journal, 24);
    for (qint64 record = numberAt(journal, 20); record < journal.size(); record += pageSize + 8) {
        if (numberAt(journal, record) != 1)
            continue;
        const qint64 page = record + 4;
        return counter != numberAt(journal, page + changeCounter) + 1
               && bytesAt(file, 0, pageSize) != bytesAt(journal, page, pageSize);
    }
    return false;
}

void renameOrThrow(const QString &from, const QString &to)
{
    qCInfo(historyLog) << "Renaming" << from << "to" << to;
    if (QFile file(from); file.exists() && !file.rename(to))
        throw HistoryError(HistoryError::Kind::ReadOnly, from, file.errorString());
}

} // namespace

QString unusedPath(const QString &path, const QString &label)
{
    const QString stem =
        path + u'.' + label + QDateTime::currentDateTime().toString(u"-yyyyMMdd-HHmmss"_s);
    QString candidate = stem;
    for (int number = 2; QFileInfo::exists(candidate); ++number)
        candidate = stem + u'-' + QString::number(number);
    return candidate;
}

QString moveHistoryAside(const QString &path, const QString &label)
{
    QString aside = unusedPath(path, label);
    for (const QLatin1StringView suffix : {""_L1, rollbackSuffix, walSuffix, "-shm"_L1})
        renameOrThrow(path + suffix, aside + suffix);
    return aside;
}

bool hasJournal(const QString &path)
{
    return QFileInfo::exists(path + rollbackSuffix) || QFileInfo::exists(path + walSuffix);
}

bool isInWalMode(const QString &path)
{
    constexpr qint64 writeVersion = 18;
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && bytesAt(file, writeVersion, 1) == "\2";
}

void moveForeignJournalAside(const QString &path)
{
    if (isForeignRollbackJournal(path))
        renameOrThrow(path + rollbackSuffix, unusedPath(path + rollbackSuffix, u"stale"_s));
    if (QFileInfo::exists(path + walSuffix) && !isInWalMode(path))
        renameOrThrow(path + walSuffix, unusedPath(path + walSuffix, u"stale"_s));
}

HistoryCopy::HistoryCopy(const QString &original)
{
    if (!m_folder.isValid())
        throw HistoryError(HistoryError::Kind::WriteFailed, QDir::tempPath(),
                           m_folder.errorString());
    for (const QLatin1StringView suffix : {""_L1, rollbackSuffix, walSuffix}) {
        QFile from(original + suffix);
        if (!from.exists())
            continue;
        if (!from.open(QIODevice::ReadOnly))
            throw HistoryError(HistoryError::Kind::NotReadable, from.fileName());

        // Not QFile::copy(), which does not say whether reading or writing failed.
        QFile to(path() + suffix);
        bool isWritten = to.open(QIODevice::WriteOnly);
        constexpr qint64 chunkSize = 1 << 20;
        for (QByteArray chunk; isWritten && !(chunk = from.read(chunkSize)).isEmpty();)
            isWritten = to.write(chunk) == chunk.size() && to.flush();
        if (!isWritten)
            throw HistoryError(HistoryError::Kind::WriteFailed, QDir::tempPath(), to.errorString());
        if (to.size() < from.size())
            throw HistoryError(HistoryError::Kind::ReadFailed, original, from.errorString());
    }
}

QString HistoryCopy::path() const
{
    return m_folder.filePath(u"copy"_s);
}

} // namespace jokenpo
