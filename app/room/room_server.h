#pragma once

#include "room/addresses.h"
#include "room/phone_api.h"
#include "room/phone_page.h"

namespace jokenpo {

/// Puts an open room on the network. It serves the phone's page, and lets only requests with the
/// room's code and a player's token through to the room.
class RoomServer : public QObject
{
    Q_OBJECT

public:
    static constexpr quint16 usualPort = 8642;
    /// A wrong code is answered this late. While `maxWrongCodes` wait, more are turned away.
    static constexpr std::chrono::seconds wrongCodeDelay{1};
    static constexpr int maxWrongCodes = 32;
    /// Every phone that is awake asks for its state within this time.
    static constexpr std::chrono::milliseconds pollingTime{1500};

    /// `art` is what the page needs of the window: its pictures and colours.
    RoomServer(Room &room, const PhoneFiles &art, QObject *parent = nullptr);

    /// Listens there and nowhere else. If the port is 0 or taken it tries the room's last, so that
    /// phones find it again, and then any.
    Result<> listen(const Endpoint &wanted);
    /// Until it stops, every request is told that the room has closed.
    void announceClosing() { m_isClosing = true; }
    void stop();

    [[nodiscard]] bool isListening() const { return m_http != nullptr; }
    [[nodiscard]] const Endpoint &endpoint() const { return m_endpoint; }
    /// The address that players open. Empty unless it is listening.
    [[nodiscard]] QString url() const;

signals:
    void changed();

private:
    void handle(const HttpRequest &request, const HttpServer::Respond &respond);
    void perform(const QByteArray &action, const HttpRequest &request,
                 const HttpServer::Respond &respond);
    void refuseWrongCode(const HttpServer::Respond &respond);
    [[nodiscard]] HttpResponse pageFor(const HttpRequest &request) const;

    Room &m_room;
    PhoneApi m_api{m_room};
    PhoneFiles m_files;
    Endpoint m_endpoint;
    int m_wrongCodes = 0;
    bool m_isClosing = false;
    std::unique_ptr<HttpServer> m_http;
};

} // namespace jokenpo
