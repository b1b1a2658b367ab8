#include "history/database.h"

#include "history/schema.h"

#include <QDir>
#include <QLockFile>
#include <QSqlError>
#include <QUrl>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace jokenpo {

using Kind = HistoryError::Kind;

Database::Database(QString path)
    : m_path(std::move(path))
{
}

Database::~Database()
{
    close();
}

void Database::setBusyTimeout(std::chrono::milliseconds patience)
{
    if (std::exchange(m_patience, patience) != patience && m_database.isOpen())
        QSqlQuery(m_database).exec(u"PRAGMA busy_timeout = %1"_s.arg(patience.count()));
}

void Database::read(const std::function<void()> &work)
{
    if (!QFileInfo::exists(m_path))
        return;
    open(false);
    transact(u"BEGIN"_s, [&] {
        if (schemaVersion() > 0)
            work();
    });
    // A file that is read as unchangeable must be opened again to see changes.
    if (!m_canWrite)
        close();
}

void Database::write(const std::function<void()> &work)
{
    open(true);
    transact(u"BEGIN IMMEDIATE"_s, [&] {
        if (schemaVersion() == 0)
            createSchema();
        work();
    });
}

QSqlQuery &Database::run(const QString &statement, const QVariantList &values)
{
    auto found = m_queries.find(statement);
    if (found == m_queries.end()) {
        QSqlQuery query(m_database);
        query.setForwardOnly(true);
        if (!query.prepare(statement))
            throw HistoryError::from(query.lastError(), m_path);
        found = m_queries.emplace(statement, std::move(query)).first;
    }
    QSqlQuery &query = found->second;
    for (int index = 0; index < values.size(); ++index)
        query.bindValue(index, values[index]);
    if (!query.exec())
        throw HistoryError::from(query.lastError(), m_path);
    return query;
}

QString Database::setAsideIfDamaged()
{
    // Another window may have found the same damage, and have begun a sound file already.
    QLockFile turn(m_path + ".lock"_L1);
    if (!turn.tryLock(m_patience))
        return {};
    try {
        read([this] {
            run(u"SELECT 1 FROM matches, moves, tournaments LIMIT 1"_s);
            if (QSqlQuery &check = run(u"PRAGMA integrity_check(1)"_s);
                !check.next() || check.value(0) != "ok"_L1)
                throw HistoryError{Kind::Damaged};
        });
        return {};
    } catch (const HistoryError &error) {
        if (error.kind != Kind::Damaged)
            return {};
    }

    const QString stem =
        m_path + QDateTime::currentDateTime().toString(u"'.damaged-'yyyyMMdd-HHmmss"_s);
    QString aside = stem;
    for (int copy = 2; QFileInfo::exists(aside); ++copy)
        aside = stem + u'-' + QString::number(copy);
    close();
    if (!QFile::rename(m_path, aside))
        return {};
    for (const QString &suffix : {u"-wal"_s, u"-shm"_s})
        QFile::rename(m_path + suffix, aside + suffix);
    return aside;
}

void Database::open(bool forWriting)
{
    // The file may have been deleted, or set aside by another window.
    const QFileInfo file(m_path);
    const bool isSameFile = file.exists() && file.birthTime() == m_fileBirth;
    if (m_database.isOpen() && isSameFile && (m_canWrite || !forWriting))
        return;
    close();

    if (forWriting && !QDir().mkpath(file.path()))
        throw HistoryError{Kind::ReadOnly, m_path};
    const bool isWritable =
        QFileInfo(file.path()).isWritable() && (!file.exists() || file.isWritable());
    if (forWriting && !isWritable)
        throw HistoryError{Kind::ReadOnly, m_path};

    // In write-ahead mode even a reader must make files, unless it is told that nothing changes.
    const bool isFrozen = !isWritable && !QFileInfo::exists(m_path + "-wal"_L1);
    connect(QUrl::fromLocalFile(file.absoluteFilePath()).toString(QUrl::FullyEncoded)
                + (isFrozen ? "?immutable=1"_L1 : ""_L1),
            u"QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=%1"_s.arg(m_patience.count()));
    m_fileBirth = QFileInfo(m_path).birthTime();
    if (!isWritable)
        return;
    try {
        // First, so that a file that is newer or not ours is never changed.
        schemaVersion();
        for (const char *setting :
             {"journal_mode = WAL", "synchronous = NORMAL", "foreign_keys = ON"})
            run("PRAGMA "_L1 + QLatin1StringView(setting)).finish();
    } catch (const HistoryError &) {
        close();
        throw;
    }
    m_canWrite = true;
}

void Database::connect(const QString &name, const QString &options)
{
    const QString driver = u"QSQLITE"_s;
    if (!QSqlDatabase::isDriverAvailable(driver))
        throw HistoryError{Kind::NoDriver, m_path};
    m_connection = QUuid::createUuid().toString();
    m_database = QSqlDatabase::addDatabase(driver, m_connection);
    m_database.setDatabaseName(name);
    m_database.setConnectOptions(options);
    if (!m_database.open())
        throw HistoryError::from(m_database.lastError(), m_path);
}

void Database::createSchema()
{
    for (const char *statement : schema::statements)
        run(QLatin1StringView(statement));
    run(u"PRAGMA application_id = %1"_s.arg(schema::applicationId));
    run(u"PRAGMA user_version = %1"_s.arg(schema::version));
}

/// 0 for an empty file. It is asked in every transaction, since a newer game may migrate the file.
int Database::schemaVersion()
{
    QSqlQuery &query =
        run(u"SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master) "
            "FROM pragma_user_version, pragma_application_id"_s);
    query.next();
    const int version = query.value(0).toInt();
    const bool isOurs = query.value(1) == schema::applicationId && version > 0;
    const bool isEmpty = query.value(2) == 0 && version == 0;
    query.finish();
    if (version > schema::version)
        throw HistoryError{Kind::Newer, m_path};
    if (!isOurs && !isEmpty)
        throw HistoryError{Kind::Damaged, m_path};
    return version;
}

void Database::transact(const QString &begin, const std::function<void()> &work)
{
    try {
        run(begin);
        work();
        finishQueries();
        run(u"COMMIT"_s);
    } catch (...) {
        // Closing undoes the transaction, and the next try starts from a clean slate.
        close();
        throw;
    }
}

/// Ends every read, and throws if one was cut short by an error.
void Database::finishQueries()
{
    for (auto &[statement, query] : m_queries) {
        if (query.lastError().isValid())
            throw HistoryError::from(query.lastError(), m_path);
        query.finish();
    }
}

void Database::close()
{
    m_queries.clear();
    m_database = {};
    m_canWrite = false;
    if (!m_connection.isEmpty())
        QSqlDatabase::removeDatabase(std::exchange(m_connection, {}));
}

} // namespace jokenpo
