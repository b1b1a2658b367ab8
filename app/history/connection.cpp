#include "history/connection.h"

#include "history/migrations.h"

#include <QFileInfo>
#include <QSqlError>
#include <QUuid>

using namespace Qt::StringLiterals;

namespace jokenpo {

Connection::Connection(const QString &path, std::chrono::milliseconds busyTimeout)
    : m_path(path)
    , m_name(QUuid::createUuid().toString())
{
    const QString driver = u"QSQLITE"_s;
    if (!QSqlDatabase::isDriverAvailable(driver))
        throw HistoryError(HistoryError::Kind::NoDriver, path);

    QSqlDatabase database = QSqlDatabase::addDatabase(driver, m_name);
    database.setDatabaseName(QFileInfo(path).absoluteFilePath());
    database.setConnectOptions(u"QSQLITE_BUSY_TIMEOUT=%1"_s.arg(busyTimeout.count()));
    if (database.open())
        return;
    const QSqlError error = database.lastError();
    database = {};
    close();
    throw HistoryError(error, path);
}

Connection::~Connection()
{
    close();
}

QSqlQuery &Connection::run(const QString &statement, const QVariantList &values)
{
    auto found = m_queries.find(statement);
    if (found == m_queries.end()) {
        QSqlQuery query(QSqlDatabase::database(m_name));
        query.setForwardOnly(true);
        if (!query.prepare(statement))
            throw HistoryError(query.lastError(), m_path);
        found = m_queries.emplace(statement, std::move(query)).first;
    }

    QSqlQuery &query = found->second;
    // Running it again would erase an error that cut its last result short.
    if (query.lastError().isValid())
        throw HistoryError(query.lastError(), m_path);
    for (int index = 0; index < values.size(); ++index)
        query.bindValue(index, values[index]);
    if (query.exec())
        return query;
    const QSqlError error = query.lastError();
    m_queries.erase(found);
    throw HistoryError(error, m_path);
}

QVariant Connection::value(const QString &statement, const QVariantList &values)
{
    QSqlQuery &query = run(statement, values);
    QVariant first = query.next() ? query.value(0) : QVariant();
    query.finish();
    return first;
}

void Connection::commit()
{
    for (auto &[statement, query] : m_queries) {
        if (query.lastError().isValid())
            throw HistoryError(query.lastError(), m_path);
        query.finish();
    }
    run(u"COMMIT"_s);
}

int Connection::format(qsizetype newest)
{
    // One statement, so that another program cannot create the tables between its three parts.
    QSqlQuery &query =
        run(u"SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master) "
            "FROM pragma_user_version, pragma_application_id"_s);
    query.next();
    const int version = query.value(0).toInt();
    const bool isOurs = query.value(1) == applicationId && version > 0;
    const bool isEmpty = query.value(2) == 0 && version == 0;
    query.finish();

    if (!isOurs && !isEmpty)
        throw HistoryError(HistoryError::Kind::Damaged, m_path);
    if (version > newest)
        throw HistoryError(HistoryError::Kind::Newer, m_path);
    return version;
}

bool Connection::isIntact()
{
    try {
        const int version = format();
        const QString finding = value(u"PRAGMA integrity_check(1)"_s).toString();
        // The check names a page that the disk failed to deliver with the code of an I/O error.
        if (finding.endsWith("error code=8458"_L1) || finding.endsWith("error code=266"_L1))
            throw HistoryError(HistoryError::Kind::ReadFailed, m_path, finding);
        if (version >= 1)
            value(u"SELECT 1 FROM matches, moves, tournaments LIMIT 1"_s);
        // What else a newer file must have is not known.
        if (version >= 2 && version <= historyMigrations().size())
            value(u"SELECT 1 FROM memories, people LIMIT 1"_s);
        return finding == "ok"_L1;
    } catch (const HistoryError &error) {
        if (error.kind != HistoryError::Kind::Damaged)
            throw;
        return false;
    }
}

void Connection::close()
{
    m_queries.clear();
    QSqlDatabase::removeDatabase(m_name);
}

} // namespace jokenpo
