#pragma once

#include "history/connection.h"
#include "history/stored_room.h"

namespace jokenpo {

/// The rooms in a history, within one transaction. Every call may throw HistoryError.
class RoomQueries
{
    Q_DECLARE_TR_FUNCTIONS(RoomQueries)

public:
    explicit RoomQueries(Connection &connection)
        : m_connection(connection)
    {
    }

    /// Adds the room, or replaces the one with its id. One that was closed empty is not kept.
    void put(const StoredRoom &room);
    void remove(const QString &id);

    /// The latest first.
    std::vector<RoomSummary> summaries();
    /// Throws Error if the room has been deleted or is damaged.
    StoredRoom load(const QString &id);

private:
    Connection &m_connection;
};

} // namespace jokenpo
