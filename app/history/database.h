#pragma once

#include "history/history_error.h"

#include <QDateTime>
#include <QSqlDatabase>
#include <QSqlQuery>

#include <chrono>
#include <functional>
#include <map>

namespace jokenpo {

/// One thread's connection to the history file, which it opens when it is first needed. Every call
/// may throw HistoryError.
class Database
{
public:
    explicit Database(QString path);
    Database(const Database &) = delete;
    Database &operator=(const Database &) = delete;
    ~Database();

    [[nodiscard]] const QString &path() const { return m_path; }

    /// How long to wait for another writer.
    void setBusyTimeout(std::chrono::milliseconds patience);

    /// Runs `work` on one snapshot. Without a file it does nothing, and makes none.
    void read(const std::function<void()> &work);

    /// Runs `work` as one transaction, which is undone if it throws.
    void write(const std::function<void()> &work);

    /// For use inside read() and write(). The result lasts until the same statement runs again.
    QSqlQuery &run(const QString &statement, const QVariantList &values = {});

    /// Checks the file afresh, and renames it if it is damaged. Returns its new path, or nothing.
    QString setAsideIfDamaged();

private:
    void open(bool forWriting);
    void connect(const QString &name, const QString &options);
    void createSchema();
    int schemaVersion();
    void transact(const QString &begin, const std::function<void()> &work);
    void finishQueries();
    void close();

    QString m_path;
    QString m_connection;
    QSqlDatabase m_database;
    std::map<QString, QSqlQuery> m_queries;
    std::chrono::milliseconds m_patience{10'000};
    QDateTime m_fileBirth;
    bool m_canWrite = false;
};

} // namespace jokenpo
