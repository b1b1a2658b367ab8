#pragma once

#include "history/history_store.h"

#include <QTimer>

#include <deque>

namespace jokenpo {

/// Writes to the history on the GUI thread, which must never wait long. What cannot be written now
/// is kept, and tried again every second until it can.
class HistoryWriter : public QObject
{
    Q_OBJECT

public:
    using Job = std::function<void(HistoryStore &)>;

    explicit HistoryWriter(const QString &historyPath, QObject *parent = nullptr);

    /// For small queries on the GUI thread. It gives up quickly if the file is busy.
    HistoryStore &store() { return m_store; }

    /// For a Task, which can afford to wait for a busy file.
    [[nodiscard]] HistoryStore storeForTask();

    /// Runs `job` now if nothing is waiting. It takes the place of a waiting job with the same key.
    void submit(const QString &key, Job job);
    [[nodiscard]] bool isWaiting(const QString &key) const;

    /// Keeps a copy of the match that has just ended, for load() to use if it cannot be saved.
    void cacheEndedMatch(StoredMatch ended) { m_endedMatch = std::move(ended); }

    /// One match with its moves. Throws Error.
    StoredMatch load(const QString &matchId);

    /// Tries the waiting jobs once more, with a longer timeout. True if none is left.
    bool flush();

    /// Why jobs are waiting; empty if none is.
    [[nodiscard]] const std::optional<HistoryError> &error() const { return m_error; }

signals:
    void errorChanged();

    /// All that was waiting has been written.
    void caughtUp();

    /// A damaged file was moved to this path, and a new one begun.
    void setAside(const QString &path);

private:
    void runJobs(std::chrono::milliseconds busyTimeout);

    HistoryStore m_store;
    std::deque<std::pair<QString, Job>> m_jobs;
    std::optional<HistoryError> m_error;
    std::optional<StoredMatch> m_endedMatch;
    QTimer m_retry;
};

} // namespace jokenpo
