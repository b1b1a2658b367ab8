#include "room/room_saver.h"

using namespace std::chrono_literals;

namespace jokenpo {

RoomSaver::RoomSaver(const StoredRoom &room, HistoryWriter &writer, QObject *parent)
    : QObject(parent)
    , m_room(room)
    , m_writer(writer)
{
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &RoomSaver::write);
}

void RoomSaver::schedule()
{
    m_isChanged = true;
    if (!m_task.isRunning() && !m_pause.isActive())
        m_pause.start(0ms);
}

void RoomSaver::whenSaved(const OnSaved &callback)
{
    if (m_isChanged)
        m_waitingForNextWrite << callback;
    else if (m_task.isRunning())
        m_waitingForThisWrite << callback;
    else
        callback(true);
}

void RoomSaver::finish()
{
    m_task.wait();
    m_pause.stop();
    if (std::exchange(m_isChanged, false)) {
        m_writer.submit(m_room.id, [room = m_room](HistoryStore &store) {
            store.writeRooms([&](RoomQueries rooms) { rooms.put(room); });
        });
    }
    for (const OnSaved &callback : std::exchange(m_waitingForNextWrite, {}))
        callback(!m_writer.isWaiting(m_room.id));
    m_error.clear();
    emit errorChanged();
}

void RoomSaver::write()
{
    if (!std::exchange(m_isChanged, false))
        return;
    m_waitingForThisWrite = std::exchange(m_waitingForNextWrite, {});
    HistoryStore store = m_writer.storeForTask();
    store.setBusyTimeout(1s);
    m_task.start(
        {},
        [store, room = m_room](const Progress &) {
            HistoryStore(store).writeRooms([&](RoomQueries rooms) { rooms.put(room); });
        },
        [this](const Result<> &result) { onWritten(result); });
}

void RoomSaver::onWritten(const Result<> &result)
{
    const bool isSaved = static_cast<bool>(result);
    m_isChanged = m_isChanged || !isSaved;
    m_pause.start(isSaved ? 10ms : 1s);
    for (const OnSaved &callback : std::exchange(m_waitingForThisWrite, {}))
        callback(isSaved);
    if (std::exchange(m_error, result.error().message) != result.error().message)
        emit errorChanged();
}

} // namespace jokenpo
