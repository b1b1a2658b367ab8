#pragma once

#include "room/room_server.h"
#include "support/must.h"
#include "support/phone.h"
#include "text/language.h"

namespace jokenpo::test {

/// An open room on loopback, with no window.
struct RoomHost
{
    explicit RoomHost(const QString &historyPath, Variant variant = Variant::Classic)
        : writer(historyPath)
    {
        translator.install(Language::English);
        room.open(variant);
        must(server.listen({QHostAddress(QHostAddress::LocalHost)}));
    }

    /// The rooms as they are on the disk, the latest first.
    std::vector<StoredRoom> stored()
    {
        std::vector<StoredRoom> all;
        HistoryStore(writer.store().path()).readRooms([&](RoomQueries rooms) {
            for (const RoomSummary &summary : rooms.summaries())
                all.push_back(rooms.load(summary.id));
        });
        return all;
    }

    Translator translator;
    HistoryWriter writer;
    Room room{writer};
    RoomServer server{room, {}};
};

} // namespace jokenpo::test
