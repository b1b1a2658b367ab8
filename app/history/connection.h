#pragma once

#include "history/history_error.h"

#include <QSqlQuery>

#include <chrono>
#include <functional>
#include <limits>
#include <map>

namespace jokenpo {

/// An open SQLite file, for one thread. Every call may throw HistoryError. Destroying it rolls back
/// a transaction that was not committed.
class Connection
{
public:
    /// SQLite's `application_id` in a history file: "JKPO".
    static constexpr int applicationId = 0x4a4b504f;

    explicit Connection(const QString &path, std::chrono::milliseconds busyTimeout = {});
    Q_DISABLE_COPY_MOVE(Connection)
    ~Connection();

    /// The result lasts until the same statement runs again.
    QSqlQuery &run(const QString &statement, const QVariantList &values = {});

    /// The first value of the result; null if it has no row.
    QVariant value(const QString &statement, const QVariantList &values = {});

    /// Throws if a query was cut short by an error.
    void commit();

    /// The history's format, or 0 for an empty file. Throws if the file is not a history, or if its
    /// format is past `newest`.
    int format(qsizetype newest = std::numeric_limits<int>::max());

    /// Reads the whole file, and says whether it is an undamaged history of any format, or empty.
    bool isIntact();

private:
    void close();

    QString m_path;
    QString m_name;
    std::map<QString, QSqlQuery> m_queries;
};

} // namespace jokenpo
