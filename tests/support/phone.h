#pragma once

#include "core/variant.h"

#include <QEventLoop>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTcpSocket>
#include <QUrl>

#include <stdexcept>

namespace jokenpo::test {

struct HttpReply
{
    int status = 0; ///< 0 if the connection ended with no answer.
    QByteArray head;
    QByteArray body;

    [[nodiscard]] QJsonObject json() const { return QJsonDocument::fromJson(body).object(); }
};

/// Sends bytes to the server of `url`, and runs the event loop until it closes the connection.
inline HttpReply exchangeBytes(const QUrl &url, const QByteArray &request)
{
    QTcpSocket socket;
    QEventLoop loop;
    QObject::connect(&socket, &QTcpSocket::errorOccurred, &loop, &QEventLoop::quit,
                     Qt::QueuedConnection);
    QObject::connect(&socket, &QTcpSocket::connected, [&] { socket.write(request); });
    socket.connectToHost(QHostAddress(url.host()), static_cast<quint16>(url.port()));
    loop.exec();
    const QByteArray reply = socket.isOpen() ? socket.readAll() : QByteArray();
    const qsizetype headEnd = reply.indexOf("\r\n\r\n");
    return {reply.mid(9, 3).toInt(), reply.left(headEnd), reply.mid(headEnd + 4)};
}

/// Does over a real socket what the room's page does in a browser.
class Phone
{
public:
    /// Loads the page and tries to join.
    explicit Phone(const QString &url, const QByteArray &languages = "en-GB,en;q=0.9")
        : headers{{"Host", QUrl(url).authority().toLatin1()},
                  {"Accept-Language", languages},
                  {"Connection", "close"}}
        , m_url(url)
    {
        static const QRegularExpression cookie(QStringLiteral("token=\\w+"));
        headers["Cookie"] = cookie.match(QString::fromLatin1(get("").head)).captured().toLatin1();
        joining = post("join");
    }

    /// `name` follows the room's code in the path.
    [[nodiscard]] QByteArray requestFor(const QByteArray &method, const QByteArray &name,
                                        const QByteArray &body = {}) const
    {
        QByteArray request = method + ' ' + m_url.path().toLatin1() + '/' + name + " HTTP/1.1\r\n";
        for (const auto [header, value] : headers.asKeyValueRange())
            request += header + ": " + value + "\r\n";
        return request + "Content-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body;
    }

    [[nodiscard]] HttpReply send(const QByteArray &request) const
    {
        return exchangeBytes(m_url, request);
    }
    [[nodiscard]] HttpReply get(const QByteArray &name) const
    {
        return send(requestFor("GET", name));
    }

    HttpReply post(const QByteArray &action, const QJsonObject &body = {})
    {
        HttpReply reply =
            send(requestFor("POST", action, QJsonDocument(body).toJson(QJsonDocument::Compact)));
        if (reply.json().contains(u"id"))
            state = reply.json();
        return reply;
    }

    [[nodiscard]] QJsonObject throwOf(int round, const char *move) const
    {
        return {{QStringLiteral("id"), state[u"id"]},
                {QStringLiteral("round"), round},
                {QStringLiteral("move"), QLatin1StringView(move)}};
    }

    /// Throws the moves, written as letters of RPSLK.
    void play(const QByteArray &letters)
    {
        for (const char letter : letters) {
            const Move move = allMoves.at(std::string_view("RPSLK").find(letter));
            if (post("throw", throwOf(throws() + 1, moveId(move))).status != 200)
                throw std::runtime_error("a throw was refused");
        }
    }

    /// Enters a bot for three moves that always throws this one.
    HttpReply buildBot(Move move, Variant variant = Variant::Classic)
    {
        QJsonArray row;
        for (const Move column : movesOf(variant))
            row << (column == move);
        QJsonArray rows;
        while (rows.size() < row.size())
            rows.append(row);
        return post("bot", {{QStringLiteral("cue"), QStringLiteral("their-move")},
                            {QStringLiteral("rows"), rows}});
    }

    [[nodiscard]] QString name() const { return state[u"name"].toString(); }
    [[nodiscard]] QJsonObject bet() const { return state[u"bet"].toObject(); }
    [[nodiscard]] int throws() const
    {
        return static_cast<int>(bet().value(u"track").toArray().size());
    }

    QMap<QByteArray, QByteArray> headers;
    HttpReply joining;
    QJsonObject state; ///< The latest that the host sent.

private:
    QUrl m_url;
};

} // namespace jokenpo::test
