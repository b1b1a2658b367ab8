#include "history/database.h"

#include "history/journal_files.h"

#include <QDir>
#include <QLockFile>

using namespace Qt::StringLiterals;

namespace jokenpo {

Database::Database(QString path, QList<Migration> migrations)
    : m_path(std::move(path))
    , m_migrations(std::move(migrations))
{
}

void Database::setAsideWhenDamaged(std::function<void(const QString &)> listener)
{
    m_onSetAside = std::move(listener);
}

void Database::read(const Work &work)
{
    openToRead([&](Connection &connection) {
        connection.run(u"PRAGMA temp_store = MEMORY"_s);
        connection.run(u"BEGIN"_s);
        work(connection);
        connection.commit();
    });
}

void Database::copyTo(const QString &path)
{
    openToRead([&](Connection &connection) {
        QFile::remove(path);
        connection.run(u"VACUUM INTO ?"_s, {path});
    });
}

/// Returns the lock without taking it. It expires, because there is no way to tell whether a writer
/// on another computer still runs.
std::unique_ptr<QLockFile> Database::writersLock() const
{
    auto lock = std::make_unique<QLockFile>(m_path + ".lock"_L1);
    lock->setStaleLockTime(std::chrono::minutes(2));
    return lock;
}

void Database::openToRead(const Work &work)
{
    retryUnlessDamaged([&] {
        if (!QFileInfo::exists(m_path))
            return;
        // If the lock is taken, the journal is that writer's.
        if (const auto lock = writersLock(); hasJournal(m_path) && lock->tryLock())
            moveForeignJournalAside(m_path);

        // In write-ahead mode even a reader would change the file.
        if (!isInWalMode(m_path)) {
            Connection connection(m_path, m_busyTimeout);
            const int format = connection.format(m_migrations.size());
            if (format == m_migrations.size())
                work(connection);
            if (format == m_migrations.size() || format == 0)
                return;
        }
        Connection copy(migratedCopy());
        work(copy);
    });
}

void Database::write(const Work &work)
{
    retryUnlessDamaged([&] {
        const auto lock = lockForWriting();
        if (!isWritable())
            throw HistoryError(HistoryError::Kind::ReadOnly, m_path);
        moveForeignJournalAside(m_path);

        Connection connection(m_path, m_busyTimeout);
        migrate(connection);
        // Without spilling, the file itself changes only during the commit, however long the work.
        connection.run(u"PRAGMA cache_spill = OFF"_s);
        connection.run(u"PRAGMA foreign_keys = ON"_s);
        connection.run(u"BEGIN IMMEDIATE"_s);
        work(connection);
        connection.commit();
    });
}

std::unique_ptr<QLockFile> Database::lockForWriting() const
{
    if (!QDir().mkpath(QFileInfo(m_path).path()))
        throw HistoryError(HistoryError::Kind::ReadOnly, m_path);

    // SQLite's own locks do not reach other computers on every network file system. A lock file
    // does. If none can be created, SQLite fails next and names the cause.
    auto lock = writersLock();
    if (lock->tryLock(m_busyTimeout) || lock->error() != QLockFile::LockFailedError)
        return lock;

    // A program that was killed while it created the lock leaves one that names no owner.
    qint64 owner = 0;
    if (!lock->getLockInfo(&owner, nullptr, nullptr) && lock->removeStaleLockFile()
        && lock->tryLock())
        return lock;
    throw HistoryError(HistoryError::Kind::Busy, m_path);
}

void Database::retryUnlessDamaged(const std::function<void()> &transaction)
{
    const auto runs = [&] {
        try {
            transaction();
            return true;
        } catch (const HistoryError &error) {
            if (error.kind != HistoryError::Kind::Damaged)
                throw;
            return false;
        }
    };
    if (runs())
        return;

    // Under the lock, since another window may have set the file aside and begun a good one.
    if (const auto lock = lockForWriting(); isDamaged()) {
        if (!m_onSetAside || !isWritable())
            throw HistoryError(HistoryError::Kind::Damaged, m_path);
        m_onSetAside(moveHistoryAside(m_path, u"damaged"_s));
    }
    if (!runs())
        throw HistoryError(HistoryError::Kind::ReadFailed, m_path);
}

/// SQLite reports a failed read as damage too. Real damage also shows in a copy that was read
/// without error.
bool Database::isDamaged() const
{
    return QFileInfo::exists(m_path) && !Connection(HistoryCopy(m_path).path()).isIntact()
           && !Connection(m_path, m_busyTimeout).isIntact();
}

bool Database::isWritable() const
{
    const QFileInfo file(m_path);
    return QFileInfo(file.path()).isWritable() && (!file.exists() || file.isWritable());
}

/// The copy is kept, because a long job reads in many short transactions.
QString Database::migratedCopy()
{
    const QDateTime version = QFileInfo(m_path).metadataChangeTime();
    if (!m_migratedCopy || version != m_copiedVersion) {
        auto copy = std::make_shared<const HistoryCopy>(m_path);
        Connection connection(copy->path());
        migrate(connection);
        m_migratedCopy = std::move(copy);
        m_copiedVersion = version;
    }
    return m_migratedCopy->path();
}

void Database::migrate(Connection &connection) const
{
    // Asking for the format first ensures that a file that is newer, or not ours, is never changed.
    const qsizetype newest = m_migrations.size();
    connection.format(newest);
    connection.value(u"PRAGMA journal_mode = DELETE"_s);
    while (connection.format(newest) < newest) {
        connection.run(u"BEGIN IMMEDIATE"_s);
        // Asked again, because another program may have been quicker.
        if (const int format = connection.format(newest); format < newest) {
            qCInfo(historyLog) << "Migrating" << m_path << "to format" << format + 1;
            for (const char *statement : m_migrations[format])
                connection.run(QString::fromUtf8(statement));
            connection.run(u"PRAGMA application_id = %1"_s.arg(Connection::applicationId));
            connection.run(u"PRAGMA user_version = %1"_s.arg(format + 1));
        }
        connection.commit();
    }
}

} // namespace jokenpo
