#pragma once

#include "room/http_server.h"
#include "room/room.h"

#include <QElapsedTimer>

namespace jokenpo {

/// Carries out what phones ask of a room, and answers each with its player's whole state.
/// docs/internals.md lists the actions.
class PhoneApi
{
    Q_DECLARE_TR_FUNCTIONS(PhoneApi)

public:
    /// A player may send `maxBurst` requests at once, and this many a second after that.
    static constexpr int requestsPerSecond = 15;
    static constexpr int maxBurst = 90;
    /// In a full room, a seat with no throw and no bot goes to a newcomer after this much silence.
    static constexpr std::chrono::seconds silenceToLoseSeat{10};

    explicit PhoneApi(Room &room);

    /// `token` is empty if the phone sent none that is well formed.
    HttpResponse perform(const QByteArray &action, const QByteArray &token, const QByteArray &body,
                         Language language);

private:
    /// A token bucket.
    struct Allowance
    {
        double requests = maxBurst;
        qint64 lastRequest = 0; ///< On m_clock.
    };

    /// Null if the key may join. Otherwise the reason, untranslated.
    const char *whyRefused(const QByteArray &key);
    static HttpResponse refusal(const char *reason, Language language);
    bool freeSilentSeat();
    bool allows(const QByteArray &key);
    int playThrow(const RoomPlayer &player, const QJsonObject &request);
    int enterBot(const RoomPlayer &player, const QJsonObject &request);
    QJsonObject stateOf(const RoomPlayer &player, Language language);
    [[nodiscard]] QJsonObject placeOf(const RoomPlayer &player) const;

    Room &m_room;
    QElapsedTimer m_clock;
    QHash<QByteArray, Allowance> m_allowances; ///< By the player's key.
};

} // namespace jokenpo
