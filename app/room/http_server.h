#pragma once

#include <QHostAddress>
#include <QObject>

#include <functional>
#include <memory>

namespace jokenpo {

/// The parts of a request that a room looks at. A header that was not sent is empty.
struct HttpRequest
{
    QByteArray method;
    QByteArray path;
    QByteArray host;
    QByteArray origin;
    QByteArray languages; ///< Accept-Language.
    QByteArray token;     ///< The cookie of that name.
    QByteArray body;
};

struct HttpResponse
{
    int status = 200;
    QByteArray type;
    QByteArray body;
    QList<std::pair<QByteArray, QByteArray>> headers;
};

/// Listens on one IPv4 address until it is destroyed. libmicrohttpd reads and writes on a thread of
/// its own, and whole requests reach the handler on the thread that made the server.
class HttpServer : public QObject
{
    Q_OBJECT

public:
    /// Past this, the connection that has been quiet for longest is closed. A limit for each
    /// address would not do, since a whole class may share one.
    static constexpr int maxConnections = 600;
    static constexpr qsizetype maxHeaderBytes = 16384;
    static constexpr qsizetype maxBodyBytes = 1024;
    /// A connection has this long to send each whole request.
    static constexpr std::chrono::seconds requestTime{5};

    /// Call it once, now or later. It does nothing if the server has gone.
    using Respond = std::function<void(const HttpResponse &)>;
    using Handler = std::function<void(const HttpRequest &, const Respond &)>;

    /// Returns null if it cannot listen there. Port 0 takes a free one. Throws Error if the library
    /// is missing.
    static std::unique_ptr<HttpServer> listen(const QHostAddress &address, quint16 port,
                                              Handler handler);
    ~HttpServer() override;

    [[nodiscard]] quint16 port() const;

private:
    class Daemon;

    explicit HttpServer(Handler handler);

    Handler m_handler;
    std::unique_ptr<Daemon> m_daemon;
};

} // namespace jokenpo
