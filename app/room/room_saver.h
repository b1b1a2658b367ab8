#pragma once

#include "history/stored_room.h"
#include "model/history/history_writer.h"
#include "model/task.h"

namespace jokenpo {

/// Keeps a room in the history. It writes in the background, and the changes that come meanwhile
/// share the next write.
class RoomSaver : public QObject
{
    Q_OBJECT

public:
    using OnSaved = std::function<void(bool isSaved)>;

    /// `room` must outlive it.
    RoomSaver(const StoredRoom &room, HistoryWriter &writer, QObject *parent = nullptr);

    /// The room has changed.
    void schedule();
    /// Calls back once every change so far is on the disk, or could not be put there.
    void whenSaved(const OnSaved &callback);
    /// Hands what is not saved yet to the history's writer. Call it before the room is replaced.
    void finish();

    /// Why the latest write failed. It is tried again every second.
    [[nodiscard]] const QString &error() const { return m_error; }

signals:
    void errorChanged();

private:
    void write();
    void onWritten(const Result<> &result);

    const StoredRoom &m_room;
    HistoryWriter &m_writer;
    Task m_task;
    QTimer m_pause; ///< Between two writes, so that other writers get their turn.
    bool m_isChanged = false;
    QList<OnSaved> m_waitingForThisWrite;
    QList<OnSaved> m_waitingForNextWrite;
    QString m_error;
};

} // namespace jokenpo
