#include "history/backup.h"

#include "history/database.h"
#include "history/journal_files.h"

#include <QDir>
#include <QLockFile>
#include <QUuid>

#include <filesystem>

using namespace Qt::StringLiterals;

namespace jokenpo {

namespace {

/// Writes all of the history at `from` into the empty file `to`, with no journal. The result is
/// checked and flushed, so that it can take another file's place.
void writeCompactCopy(const QString &from, const QString &to)
{
    Database(from).copyTo(to);
    // This also brings the copy to the latest format, and makes an empty history of an empty file.
    Database(to).write([](Connection &connection) {
        connection.run(u"PRAGMA application_id = %1"_s.arg(Connection::applicationId));
    });
}

/// Judges by the first bytes alone. With a journal beside it, they may not have been written yet.
bool looksLikeHistory(const QString &path)
{
    QFile file(path);
    const QByteArray header = file.open(QIODevice::ReadOnly) ? file.read(100) : QByteArray();
    constexpr qsizetype applicationIdOffset = 68;
    return header.startsWith("SQLite format 3")
           && (header.mid(applicationIdOffset, 4) == "JKPO" || hasJournal(path));
}

struct Contents
{
    qint64 matches = 0;
    qint64 tournaments = 0;
    qint64 attempts = 0;

    [[nodiscard]] bool isEmpty() const { return matches + tournaments + attempts == 0; }
    [[nodiscard]] QString text() const
    {
        return Backup::tr("matches: %L1, tournaments: %L2").arg(matches).arg(tournaments);
    }
};

Contents contentsOf(const QString &path)
{
    Connection connection(path, Connection::Access::Immutable);
    const auto count = [&](const QString &rows) {
        return connection.value("SELECT count(*) FROM "_L1 + rows).toLongLong();
    };
    const bool hasAttempts = count(u"sqlite_master WHERE name = 'attempts'"_s) > 0;
    return {count(u"matches"_s), count(u"tournaments"_s), hasAttempts ? count(u"attempts"_s) : 0};
}

/// Lets SQLite take in a journal that a crash has left, so that the file is complete on its own.
void absorbJournal(const QString &path)
{
    try {
        moveForeignJournalAside(path);
        if (QFileInfo::exists(path) && hasJournal(path))
            Connection(path).format(historyMigrations().size());
    } catch (const HistoryError &) {
        qCInfo(historyLog) << "The journal stays a file of its own, and is moved with the history.";
    }
}

/// A new file that takes the place of `target` in one step, or is deleted.
class Replacement
{
    Q_DECLARE_TR_FUNCTIONS(Replacement)

public:
    explicit Replacement(const QString &target)
        : m_target(target)
        , m_file(QFileInfo(target).absoluteFilePath() + ".part-"_L1
                 + QUuid::createUuid().toString(QUuid::Id128).left(8))
    {
        // Not a QTemporaryFile, which no other account could read.
        if (!m_file.open(QIODevice::NewOnly))
            throw failure(m_file.errorString());
        m_file.close();
    }

    Q_DISABLE_COPY_MOVE(Replacement)
    ~Replacement() { m_file.remove(); }

    Contents copyFrom(const QString &history)
    {
        try {
            writeCompactCopy(history, m_file.fileName());
            return contentsOf(m_file.fileName());
        } catch (const HistoryError &error) {
            // SQLite blames the file that it reads for a failure to write the copy.
            if (error.kind == HistoryError::Kind::Full
                || error.kind == HistoryError::Kind::WriteFailed)
                throw HistoryError(error.kind, m_target);
            throw;
        }
    }

    void commit()
    {
        std::error_code error;
        std::filesystem::rename(m_file.filesystemFileName(), QFile(m_target).filesystemFileName(),
                                error);
        if (error)
            throw failure(QString::fromLocal8Bit(error.message()));
    }

private:
    [[nodiscard]] Error failure(const QString &cause) const
    {
        return {tr("Could not save '%1': %2").arg(QDir::toNativeSeparators(m_target), cause)};
    }

    QString m_target;
    QFile m_file;
};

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

    Replacement backup(target.exists() ? target.canonicalFilePath() : backupPath);
    const Contents contents = backup.copyFrom(historyPath);
    // On a new computer, backing up where restoring was meant would destroy the only copy.
    if (contents.isEmpty() && target.size() > 0 && !contentsOf(backupPath).isEmpty())
        throw Error{tr("The history is empty, so the backup in '%1' was left alone. To bring that "
                       "backup back, restore it.")
                        .arg(shownName)};
    progress.report(1, 1);
    backup.commit();
    return tr("Saved a backup as '%1' (%2).").arg(shownName, contents.text());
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
    requireSoundHistory(copy.path(), shownName);
    progress.report(1, 2);

    const auto lock = Database(historyPath).lockForWriting();
    Replacement restored(historyPath);
    const Contents contents = restored.copyFrom(copy.path());
    progress.report(2, 2);
    absorbJournal(historyPath);
    const bool hadHistory = QFileInfo::exists(historyPath);
    const QString kept = moveHistoryAside(historyPath, u"replaced"_s);
    restored.commit();

    QString report = tr("Restored the history from '%1' (%2).").arg(shownName, contents.text());
    if (hadHistory)
        report +=
            u' ' + tr("The one that it replaced is kept as %1").arg(QDir::toNativeSeparators(kept));
    return report;
}

void Backup::requireSoundHistory(const QString &copyPath, const QString &shownName)
{
    if (!looksLikeHistory(copyPath))
        throw Error{tr("'%1' is not a Jokenpo history, so nothing was restored. To add the games "
                       "in a CSV file, import it.")
                        .arg(shownName)};

    Connection connection(copyPath);
    const int format =
        connection.isIntact() ? connection.format(std::numeric_limits<int>::max()) : 0;
    if (format == 0)
        throw Error{tr("'%1' is damaged, so nothing was restored.").arg(shownName)};
    if (format > historyMigrations().size())
        throw HistoryError(HistoryError::Kind::Newer, shownName);
}

} // namespace jokenpo
