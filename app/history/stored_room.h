#pragma once

#include "core/match.h"
#include "players/player_ref.h"

#include <QDateTime>

namespace jokenpo {

/// Somebody who has joined a room from a phone.
struct RoomPlayer
{
    QByteArray key; ///< A hash of their token, so that a copy of the history gives no seat away.
    int number = 0; ///< It stands for their name, and no other player in the room has it.
    QString name;
    Match bet; ///< They have seat one.
    std::optional<BotTable> bot;
};

/// One bet of each player in a room, with the bots that they built.
struct StoredRoom
{
    Q_DECLARE_TR_FUNCTIONS(StoredRoom)

public:
    /// What the host shows. The values are stored.
    enum class Step : std::uint8_t { Bet, Habits, Build, Show, Places };

    QString id;
    QDateTime started;
    bool isOpen = true; ///< The host has not closed it, so it may be opened again.
    QByteArray code;    ///< The secret part of its address.
    quint16 port = 0;
    Variant variant = Variant::Classic;
    Step step = Step::Bet;
    bool isLocked = false;
    QList<RoomPlayer> players;
    QByteArrayList removedKeys;

    [[nodiscard]] int throwCount() const;
    /// Whether nobody has thrown or built anything.
    [[nodiscard]] bool isEmpty() const;

    /// All but `id`, `started` and `isOpen`, as JSON.
    [[nodiscard]] QByteArray content() const;
    /// Throws Error if the content is damaged.
    void readContent(const QByteArray &json);
};

/// What a list of rooms shows of each.
struct RoomSummary
{
    QString id;
    QDateTime started;
    bool isOpen = false;
    int players = 0; ///< Those who threw.
    int throws = 0;
};

} // namespace jokenpo
