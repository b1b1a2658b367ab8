#pragma once

#include "history/connection.h"
#include "history/migrations.h"

#include <QDateTime>

#include <memory>

class QLockFile;

namespace jokenpo {

class HistoryCopy;

/// Runs transactions on the history file. Every call may throw HistoryError.
///
/// The file uses a rollback journal and is open only during a transaction. Between transactions it
/// is complete on its own, so it can be copied, replaced or deleted, and shared over a network.
class Database
{
public:
    using Work = std::function<void(Connection &)>;

    explicit Database(QString path, QList<Migration> migrations = historyMigrations());

    [[nodiscard]] const QString &path() const { return m_path; }

    /// How long to wait for another program that is using the file.
    void setBusyTimeout(std::chrono::milliseconds timeout) { m_busyTimeout = timeout; }

    /// Makes it rename a damaged file, tell `listener` the new path and start an empty history.
    /// Otherwise a damaged file is an error, and stays where it is.
    void setAsideWhenDamaged(std::function<void(const QString &)> listener);

    /// Runs `work` in one transaction, which keeps writers waiting: keep it short. If there is no
    /// history yet it does nothing. `work` may run twice, since a failed read is tried again.
    /// A file of an older format is not changed: `work` gets a migrated copy.
    void read(const Work &work);

    /// The same for a query that returns a value. With no history yet, that is the default value.
    template <typename Query>
    auto fetch(const Query &query)
    {
        std::invoke_result_t<Query, Connection &> result{};
        read([&](Connection &connection) { result = query(connection); });
        return result;
    }

    /// Writes a compact copy over the file at `path`.
    void copyTo(const QString &path);

    /// Brings the file to the latest format. Then runs `work` in one transaction, which is rolled
    /// back if it throws. It too may run twice.
    void write(const Work &work);

    /// Keeps all other writers out for as long as the result lives.
    [[nodiscard]] std::unique_ptr<QLockFile> lockForWriting() const;

private:
    [[nodiscard]] std::unique_ptr<QLockFile> writersLock() const;
    void openToRead(const Work &work);
    void retryUnlessDamaged(const std::function<void()> &transaction);
    [[nodiscard]] bool isDamaged() const;
    [[nodiscard]] bool isWritable() const;
    QString migratedCopy();
    void migrate(Connection &connection) const;

    QString m_path;
    QList<Migration> m_migrations;
    std::chrono::milliseconds m_busyTimeout{10'000};
    std::function<void(const QString &)> m_onSetAside;
    std::shared_ptr<const HistoryCopy> m_migratedCopy;
    QDateTime m_copiedVersion; ///< When the file that was copied had last changed.
};

} // namespace jokenpo
