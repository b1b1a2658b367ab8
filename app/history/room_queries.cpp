#include "history/room_queries.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

void RoomQueries::put(const StoredRoom &room)
{
    if (!room.isOpen && room.isEmpty()) {
        remove(room.id);
        return;
    }
    const qlonglong players = std::ranges::count_if(
        room.players, [](const RoomPlayer &player) { return player.bet.roundCount() > 0; });
    m_connection.run(u"INSERT OR REPLACE INTO rooms VALUES (?, ?, ?, ?, ?, ?)"_s,
                     {room.id, room.started.toMSecsSinceEpoch(), room.isOpen, players,
                      room.throwCount(), room.content()});
}

void RoomQueries::remove(const QString &id)
{
    m_connection.run(u"DELETE FROM rooms WHERE id = ?"_s, {id});
}

std::vector<RoomSummary> RoomQueries::summaries()
{
    std::vector<RoomSummary> all;
    QSqlQuery &row = m_connection.run(
        u"SELECT id, started, open, players, throws FROM rooms ORDER BY started DESC"_s);
    while (row.next()) {
        all.push_back({row.value(0).toString(),
                       QDateTime::fromMSecsSinceEpoch(row.value(1).toLongLong()),
                       row.value(2).toBool(), row.value(3).toInt(), row.value(4).toInt()});
    }
    return all;
}

StoredRoom RoomQueries::load(const QString &id)
{
    QSqlQuery &row =
        m_connection.run(u"SELECT started, open, content FROM rooms WHERE id = ?"_s, {id});
    if (!row.next())
        throw Error{tr("That room is no longer in the history.")};
    StoredRoom room{id, QDateTime::fromMSecsSinceEpoch(row.value(0).toLongLong()),
                    row.value(1).toBool()};
    room.readContent(row.value(2).toByteArray());
    return room;
}

} // namespace jokenpo
