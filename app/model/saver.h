#pragma once

#include "storage/history_store.h"

#include <QTimer>

#include <deque>

namespace jokenpo {

/// Writes to the history for the window, which must never wait long. What cannot be written now is
/// kept, and tried again until it can.
class Saver : public QObject
{
    Q_OBJECT

public:
    using Job = std::function<void(HistoryStore &)>;

    explicit Saver(const QString &historyPath, QObject *parent = nullptr);

    /// For reading, and for changes that the user can simply ask for again.
    HistoryStore &store() { return m_store; }

    /// Runs `job` now if nothing is waiting. It takes the place of a waiting job with the same key.
    void submit(const QString &key, Job job);

    [[nodiscard]] bool isWaiting(const QString &key) const;

    /// Tries what is waiting once more, with more patience. True if nothing is left.
    bool flush();

    /// Why jobs are waiting; empty if none is.
    [[nodiscard]] const std::optional<StoreError> &trouble() const { return m_trouble; }

signals:
    void troubleChanged();

    /// All that was waiting has been written.
    void caughtUp();

    /// A damaged file was moved to this path, and a new one begun.
    void setAside(const QString &path);

private:
    void work(std::chrono::milliseconds patience);

    HistoryStore m_store;
    std::deque<std::pair<QString, Job>> m_jobs;
    std::optional<StoreError> m_trouble;
    QTimer m_retry;
};

} // namespace jokenpo
