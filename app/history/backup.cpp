#include "history/backup.h"

#include "history/database.h"
#include "history/journal_files.h"
#include "platform/save_file.h"

#include <QDir>
#include <QLockFile>

using namespace Qt::StringLiterals;

namespace jokenpo {

namespace {

/// Judges by the first bytes alone. With a journal beside it, they may not have been written yet.
bool looksLikeHistory(const QString &path)
{
    QFile file(path);
    const QByteArray header = file.open(QIODevice::ReadOnly) ? file.read(100) : QByteArray();
    constexpr qsizetype applicationIdOffset = 68;
    return header.startsWith("SQLite format 3")
           && (header.mid(applicationIdOffset, 4) == "JKPO" || hasJournal(path));
}

/// The whole of a history as one checked file of the latest format, with no journal. It is made
/// beside the file that it is meant for, because the temporary folder may be on a full disk.
class CompactCopy
{
public:
    CompactCopy(const QString &history, const QString &target)
        : m_folder(QFileInfo(target).absoluteFilePath() + ".part-XXXXXX"_L1)
    {
        if (!m_folder.isValid())
            throw saveError(target, m_folder.errorString());
        try {
            Database(history).copyTo(path());
            // This also migrates the copy, and makes an empty history where there was none.
            Database(path()).write([this](Connection &connection) {
                connection.run(u"PRAGMA application_id = %1"_s.arg(Connection::applicationId));
                m_contents =
                    Backup::tr("matches: %L1, tournaments: %L2")
                        .arg(connection.value(u"SELECT count(*) FROM matches"_s).toInt())
                        .arg(connection.value(u"SELECT count(*) FROM tournaments"_s).toInt());
            });
        } catch (const HistoryError &error) {
            // SQLite blames the file that it reads for a failure to write the copy.
            if (error.kind == HistoryError::Kind::Full
                || error.kind == HistoryError::Kind::WriteFailed
                || error.kind == HistoryError::Kind::ReadOnly)
                throw HistoryError(error.kind, target);
            throw;
        }
    }

    [[nodiscard]] QString path() const { return m_folder.filePath(u"copy"_s); }
    /// "matches: 3, tournaments: 1"
    [[nodiscard]] const QString &contents() const { return m_contents; }

private:
    QTemporaryDir m_folder;
    QString m_contents;
};

/// The moves of each match in a history, and an empty text for each tournament, attempt and room.
QHash<QString, QString> itemsIn(const QString &path)
{
    return Database(path).fetch([](Connection &connection) {
        QHash<QString, QString> items;
        QSqlQuery &row = connection.run(
            u"SELECT 'match ' || id, letters, first FROM matches JOIN moves ON number = match "
            "UNION ALL SELECT 'tournament ' || id, '', 0 FROM tournaments "
            "UNION ALL SELECT 'room ' || id, '', 0 FROM rooms WHERE throws > 0 "
            "UNION ALL SELECT 'attempt ' || id, '', 0 FROM attempts ORDER BY 3"_s);
        while (row.next())
            items[row.value(0).toString()] += row.value(1).toString();
        return items;
    });
}

/// How many items of `earlier` are missing from `later`, or cut short.
int countMissing(const QString &earlier, const QString &later)
{
    const QHash<QString, QString> had = itemsIn(earlier);
    const QHash<QString, QString> has = itemsIn(later);
    int missing = 0;
    for (const auto [key, moves] : had.asKeyValueRange())
        missing += has.contains(key) && has[key].startsWith(moves) ? 0 : 1;
    return missing;
}

/// Whether the history is complete in its own file, once SQLite has taken in any journal that a
/// crash has left.
bool isWholeOnItsOwn(const QString &path)
{
    try {
        moveForeignJournalAside(path);
        Connection(path).format();
        return !hasJournal(path);
    } catch (const HistoryError &) {
        return false;
    }
}

/// Keeps the history under another name, and returns that. A usable history also stays in its
/// place, so that there is one there wherever the program stops.
QString keepReplacedHistory(const QString &path)
{
    if (!isWholeOnItsOwn(path))
        return moveHistoryAside(path, u"replaced"_s);
    const QString kept = unusedPath(path, u"replaced"_s);
    saveCopy(kept, path);
    QFile::setPermissions(kept, QFile::permissions(path));
    return kept;
}

} // namespace

QString Backup::save(const QString &historyPath, const QString &backupPath,
                     const Progress &progress)
{
    const QFileInfo target(backupPath);
    const QString shownName = QDir::toNativeSeparators(backupPath);
    if (backupPath.isEmpty() || (target.exists() && !target.isFile()))
        throw Error{tr("'%1' is not a file. Give the backup a file name.").arg(shownName)};
    const bool isItsJournal = target.absoluteFilePath().startsWith(historyPath + u'-');
    if (isItsJournal || (target.exists() && target == QFileInfo(historyPath)))
        throw Error{tr("'%1' is the history itself. Choose another file.").arg(shownName)};

    if (target.size() > 0 && !looksLikeHistory(backupPath))
        throw Error{tr("'%1' already exists and is not a backup, so it was left alone. Choose "
                       "another name.")
                        .arg(shownName)};

    const CompactCopy copy(historyPath, backupPath);
    if (const int missing = countMissing(backupPath, copy.path()); missing > 0) {
        throw Error{
            tr("The backup in '%1' was left alone, because the history lacks %Ln of its "
               "matches, challenges, tournaments and rooms. Choose another name. To bring that "
               "backup back, restore it.",
               nullptr, missing)
                .arg(shownName)};
    }
    progress.report(1, 1);
    saveCopy(backupPath, copy.path());
    return tr("Saved a backup as '%1' (%2).").arg(shownName, copy.contents());
}

QString Backup::restore(const QString &historyPath, const QString &backupPath,
                        const Progress &progress)
{
    const QString shownName = QDir::toNativeSeparators(backupPath);
    if (QFileInfo(backupPath).isDir())
        throw Error{tr("'%1' is a folder. Choose the backup file in it.").arg(shownName)};
    if (!QFileInfo(backupPath).isFile())
        throw Error{tr("There is no file called '%1'.").arg(shownName)};

    // Opening the backup itself could change it, so all checks are made on a copy.
    const HistoryCopy copy(backupPath);
    moveForeignJournalAside(copy.path());
    if (!looksLikeHistory(copy.path()))
        throw Error{tr("'%1' is not a Jokenpo history, so nothing was restored. To add the games "
                       "in a CSV file, import it.")
                        .arg(shownName)};
    if (Connection connection(copy.path()); !connection.isIntact() || connection.format() == 0)
        throw Error{tr("'%1' is damaged, so nothing was restored.").arg(shownName)};
    if (Connection(copy.path()).format() > historyMigrations().size())
        throw HistoryError(HistoryError::Kind::Newer, shownName);
    progress.report(1, 2);

    const auto lock = Database(historyPath).lockForWriting();
    const CompactCopy restored(copy.path(), historyPath);
    progress.report(2, 2);

    const QString kept =
        QFileInfo::exists(historyPath) ? keepReplacedHistory(historyPath) : QString();
    saveCopy(historyPath, restored.path());
    QString report = tr("Restored the history from '%1' (%2).").arg(shownName, restored.contents());
    if (!kept.isEmpty())
        report +=
            u' ' + tr("The one that it replaced is kept as %1").arg(QDir::toNativeSeparators(kept));
    return report;
}

} // namespace jokenpo
