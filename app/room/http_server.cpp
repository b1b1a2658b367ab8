#include "room/http_server.h"

#include "room/http_library.h"

#include <QPointer>
#include <QTimer>
#include <QtEndian>

#include <map>
#include <mutex>
#include <optional>

#ifndef Q_OS_WIN
#include <netinet/in.h>
#endif

namespace jokenpo {

/// libmicrohttpd's callbacks, which run on its thread, and what they share with the server's.
class HttpServer::Daemon
{
public:
    explicit Daemon(HttpServer &server)
        : m_server(server)
    {
    }

    Q_DISABLE_COPY_MOVE(Daemon)

    ~Daemon()
    {
        // The library cannot stop while a connection is suspended.
        std::vector<MHD_Connection *> suspended;
        {
            const std::scoped_lock lock(m_mutex);
            m_isStopping = true;
            for (const auto &[connection, client] : m_clients) {
                if (client.isSuspended)
                    suspended.push_back(connection);
            }
        }
        std::ranges::for_each(suspended, m_library.resume);
        if (m_daemon)
            m_library.stopDaemon(m_daemon);
    }

    bool start(const QHostAddress &address, quint16 port)
    {
        sockaddr_in local{};
        local.sin_family = AF_INET;
        local.sin_port = qToBigEndian(port);
        local.sin_addr.s_addr = qToBigEndian(address.toIPv4Address());
        // Closed connections take a moment to go, so the library's own limit is a little higher.
        const unsigned connections = maxConnections + 100;
        const unsigned backlog = 512;
        // On Windows the library does not notice Client::close() while the other end stays silent.
        const auto silence = static_cast<unsigned>(std::chrono::seconds(requestTime).count());
        m_daemon = m_library.startDaemon(
            MHD_USE_AUTO_INTERNAL_THREAD | MHD_ALLOW_SUSPEND_RESUME, port, nullptr, nullptr,
            &onRequest, this, MHD_OPTION_SOCK_ADDR, &local, MHD_OPTION_NOTIFY_CONNECTION,
            &onConnection, this, MHD_OPTION_CONNECTION_LIMIT, connections,
            MHD_OPTION_CONNECTION_MEMORY_LIMIT, static_cast<std::size_t>(maxHeaderBytes),
            MHD_OPTION_LISTEN_BACKLOG_SIZE, backlog, MHD_OPTION_CONNECTION_TIMEOUT, silence,
            MHD_OPTION_END);
        return m_daemon != nullptr;
    }

    [[nodiscard]] quint16 port() const
    {
        return m_library.daemonInfo(m_daemon, MHD_DAEMON_INFO_BIND_PORT)->port;
    }

    /// The library's own timeout starts again with each byte, so it would never end a slow drip.
    void closeOverdue()
    {
        const std::scoped_lock lock(m_mutex);
        for (auto &[connection, client] : m_clients) {
            if (client.canBeClosed() && Clock::now() - client.lastAnswer > requestTime)
                client.close();
        }
    }

private:
    using Clock = std::chrono::steady_clock;

    struct Client
    {
        MHD_socket socket{};
        Clock::time_point lastAnswer = Clock::now(); ///< Or when it connected.
        QByteArray body;
        std::optional<HttpResponse> response;
        bool isSuspended =
            false; ///< It waits for the handler, and the library keeps it until then.
        bool isClosed = false;

        [[nodiscard]] bool canBeClosed() const { return !isSuspended && !isClosed; }

        /// The library then finds the socket ended, and frees it.
        void close()
        {
            constexpr int bothWays = 2; // SHUT_RDWR, and SD_BOTH on Windows.
            ::shutdown(socket, bothWays);
            isClosed = true;
        }
    };

    static void onConnection(void *daemon, MHD_Connection *connection, void ** /*context*/,
                             MHD_ConnectionNotificationCode event)
    {
        Daemon &self = *static_cast<Daemon *>(daemon);
        const std::scoped_lock lock(self.m_mutex);
        if (event == MHD_CONNECTION_NOTIFY_STARTED)
            self.admit(connection);
        else
            self.m_clients.erase(connection);
    }

    /// It is called for the headers, for each piece of the body, for the end of the request, and
    /// again when the connection is resumed.
    static MHD_Result onRequest(void *daemon, MHD_Connection *connection, const char *path,
                                const char *method, const char * /*version*/, const char *piece,
                                std::size_t *pieceSize, void **begun)
    {
        Daemon &self = *static_cast<Daemon *>(daemon);
        const std::scoped_lock lock(self.m_mutex);
        if (self.m_isStopping)
            return MHD_NO;
        Client &client = self.m_clients[connection];
        if (!std::exchange(*begun, daemon)) {
            const bool isTooLarge =
                self.header(connection, "Content-Length").toDouble() > maxBodyBytes;
            return isTooLarge ? self.send(connection, {413}) : MHD_YES;
        }
        if (*pieceSize > 0) {
            client.body.append(piece, static_cast<qsizetype>(std::exchange(*pieceSize, 0)));
            return client.body.size() > maxBodyBytes ? MHD_NO : MHD_YES;
        }
        if (const std::optional<HttpResponse> response = std::exchange(client.response, {}))
            return self.send(connection, *response);
        client.isSuspended = true;
        self.m_library.suspend(connection);
        self.handOver(connection, {method, path, self.header(connection, "Host"),
                                   self.header(connection, "Origin"),
                                   self.header(connection, "Accept-Language"),
                                   self.m_library.lookUp(connection, MHD_COOKIE_KIND, "token"),
                                   std::exchange(client.body, {})});
        return MHD_YES;
    }

    void admit(MHD_Connection *connection)
    {
        int open = 0;
        Client *quietest = nullptr;
        for (auto &[other, client] : m_clients) {
            open += client.isClosed ? 0 : 1;
            if (client.canBeClosed() && (!quietest || client.lastAnswer < quietest->lastAnswer))
                quietest = &client;
        }
        if (open >= maxConnections && quietest)
            quietest->close();
        m_clients[connection].socket =
            m_library.connectionInfo(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    }

    QByteArray header(MHD_Connection *connection, const char *name) const
    {
        return m_library.lookUp(connection, MHD_HEADER_KIND, name);
    }

    void handOver(MHD_Connection *connection, const HttpRequest &request)
    {
        QMetaObject::invokeMethod(
            &m_server,
            [this, connection, request] {
                m_server.m_handler(request, [server = QPointer(&m_server),
                                             connection](const HttpResponse &response) {
                    if (server)
                        server->m_daemon->resumeWith(connection, response);
                });
            },
            Qt::QueuedConnection);
    }

    void resumeWith(MHD_Connection *connection, const HttpResponse &response)
    {
        {
            const std::scoped_lock lock(m_mutex);
            Client &client = m_clients[connection];
            client.response = response;
            client.isSuspended = false;
            client.lastAnswer = Clock::now();
        }
        m_library.resume(connection);
    }

    MHD_Result send(MHD_Connection *connection, const HttpResponse &response) const
    {
        QByteArray body = response.body;
        MHD_Response *made =
            m_library.createResponse(body.size(), body.data(), MHD_RESPMEM_MUST_COPY);
        if (!made)
            return MHD_NO;
        if (!response.type.isEmpty())
            m_library.addHeader(made, "Content-Type", response.type.constData());
        for (const auto &[name, value] : response.headers)
            m_library.addHeader(made, name.constData(), value.constData());
        const MHD_Result result = m_library.queueResponse(connection, response.status, made);
        m_library.destroyResponse(made);
        return result;
    }

    const HttpLibrary &m_library = HttpLibrary::load();
    HttpServer &m_server;
    MHD_Daemon *m_daemon = nullptr;
    std::mutex m_mutex;
    std::map<MHD_Connection *, Client> m_clients;
    bool m_isStopping = false;
};

HttpServer::HttpServer(Handler handler)
    : m_handler(std::move(handler))
    , m_daemon(std::make_unique<Daemon>(*this))
{
    auto *sweep = new QTimer(this);
    connect(sweep, &QTimer::timeout, this, [this] { m_daemon->closeOverdue(); });
    sweep->start(std::chrono::seconds(1));
}

HttpServer::~HttpServer() = default;

std::unique_ptr<HttpServer> HttpServer::listen(const QHostAddress &address, quint16 port,
                                               Handler handler)
{
    std::unique_ptr<HttpServer> server(new HttpServer(std::move(handler)));
    return server->m_daemon->start(address, port) ? std::move(server) : nullptr;
}

quint16 HttpServer::port() const
{
    return m_daemon->port();
}

} // namespace jokenpo
