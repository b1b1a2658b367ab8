#include "core/rng.h"
#include "external/process_tree.h"
#include "support/room_host.h"
#include "support/sandbox.h"
#include "support/test_registry.h"

#include <QTest>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

/// Whatever one device sends, another plays on after it.
class RoomSafetyTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> m_files;
    std::unique_ptr<RoomHost> m_host;
    std::unique_ptr<Phone> m_other;

    [[nodiscard]] QString url() const { return m_host->server.url(); }

    [[nodiscard]] std::unique_ptr<QTcpSocket> begin(const QByteArray &bytes) const
    {
        auto socket = std::make_unique<QTcpSocket>();
        socket->connectToHost(QHostAddress::LocalHost, m_host->server.endpoint().port);
        socket->write(bytes);
        return socket;
    }

private slots:
    void init()
    {
        m_files = std::make_unique<Sandbox>();
        m_host = std::make_unique<RoomHost>(m_files->path(u"history.sqlite"_s));
        m_other = std::make_unique<Phone>(url());
    }

    void cleanup()
    {
        m_other->play("R");
        QCOMPARE(m_other->throws(), 1);
        m_host.reset();
    }

    void badRequestsAreRefused()
    {
        Phone phone(url());
        QVERIFY(phone.get("").head.contains("Content-Security-Policy: default-src 'none'"));
        for (const char *name :
             {"../history.sqlite", "%2e%2e/%2e%2e/etc/passwd", "index.html", "page.js/", "state"})
            QCOMPARE(phone.get(name).status, 404);
        QCOMPARE(phone.send(phone.requestFor("PUT", "state")).status, 405);
        QCOMPARE(phone.post("remove").status, 404);
        QCOMPARE(phone.send(phone.requestFor("POST", "throw", "{")).status, 400);
        QCOMPARE(phone.post("throw", phone.throwOf(1, "spock")).status, 400);
        QCOMPARE(phone.post("throw", phone.throwOf(-1, "rock")).status, 400);
        // Refused from its headers alone.
        QCOMPARE(
            phone.send(phone.requestFor("POST", "throw").replace("Length: 0", "Length: 9999999999"))
                .status,
            413);
        const QByteArray chunked = phone.requestFor("POST", "state")
                                       .replace("Content-Length: 0", "Transfer-Encoding: chunked");
        QCOMPARE(phone.send(chunked + "800\r\n{}" + QByteArray(2046, ' ') + "\r\n0\r\n\r\n").status,
                 0);

        const auto statusWith = [&](const QByteArray &header, const QByteArray &value) {
            Phone changed = phone;
            changed.headers[header] = value;
            return changed.post("throw", changed.throwOf(1, "rock")).status;
        };
        QCOMPARE(statusWith("Host", "example.com:" + QByteArray::number(QUrl(url()).port())), 403);
        QCOMPARE(statusWith("Origin", "http://example.com"), 403);
        QCOMPARE(statusWith("Origin", "null"), 403);
        QCOMPARE(statusWith("Cookie", "token=1"), 403);
        QCOMPARE(statusWith("Cookie", "token=" + m_host->room.state().players[0].key), 401);
        QCOMPARE_NE(statusWith("Padding", QByteArray(HttpServer::maxHeaderBytes, 'x')), 200);
        QCOMPARE(m_host->room.state().throwCount(), 0);
    }

    void damagedRequestsThrowForNobodyElse()
    {
        const Phone phone(url());
        const QByteArray whole =
            phone.requestFor("POST", "throw", QJsonDocument(phone.throwOf(1, "rock")).toJson());
        Rng rng(7);
        for (int attempt = 0; attempt < 300; ++attempt) {
            QByteArray request = whole;
            for (int damage = 0; damage < 3; ++damage)
                request[static_cast<qsizetype>(rng.below(request.size()))] =
                    static_cast<char>(rng.below(256));
            const std::unique_ptr<QTcpSocket> socket = begin(request);
            QVERIFY(socket->waitForBytesWritten());
            QTest::qWait(1);
        }
        QCOMPARE(m_host->room.state().players[0].bet.roundCount(), 0);
    }

    void aWrongCodeGetsNothingAndLate()
    {
        const QByteArray request =
            m_other->requestFor("GET", "").replace(m_host->room.state().code, "wrong1");
        std::vector<std::unique_ptr<QTcpSocket>> guesses(RoomServer::maxWrongCodes + 8);
        std::ranges::generate(guesses, [&] { return begin(request); });
        QElapsedTimer clock;
        clock.start();
        QTRY_VERIFY(std::ranges::all_of(guesses, &QTcpSocket::bytesAvailable));
        QCOMPARE_GE(clock.elapsed(), 900);
        for (const auto &guess : guesses)
            QVERIFY(guess->readAll().endsWith("\r\n\r\n"));
    }

    void aPlayerWhoAsksTooOftenWaitsAlone()
    {
        Phone noisy(url());
        int answered = 0;
        while (answered < 20 * PhoneApi::maxBurst && noisy.post("state").status == 200)
            ++answered;
        QCOMPARE_GE(answered, PhoneApi::maxBurst - 1);
        QCOMPARE_LT(answered, 20 * PhoneApi::maxBurst);
    }

    void slowAndIdleConnectionsAreClosed()
    {
        // Both ends of each are in this process, which may hold only 1,024 files.
        std::vector<std::unique_ptr<QTcpSocket>> slow(300);
        std::ranges::generate(slow, [&] { return begin("GET / HTTP/1.1\r\nSlow: "); });
        QCOMPARE(Phone(url()).joining.status, 200);
        const auto dripUntilClosed = [&] {
            return std::ranges::count_if(slow,
                                         [](const auto &socket) {
                                             return socket->state() != QTcpSocket::UnconnectedState
                                                    && socket->write("x") == 1;
                                         })
                   == 0;
        };
        QTRY_VERIFY_WITH_TIMEOUT(dripUntilClosed(), 60'000);
    }

    void aDeviceThatHoldsEveryConnectionKeepsNobodyOut()
    {
        QProcess hog;
        hog.start(
            findPython(),
            {u"-c"_s, u"import socket, sys\nheld = [socket.create_connection(('127.0.0.1', %1)) "
                      u"for _ in range(900)]\n"
                      "print(flush=True)\nsys.stdin.read()"_s.arg(m_host->server.endpoint().port)});
        // With no events handled meanwhile, none of them has been closed for its age.
        QVERIFY(hog.waitForReadyRead());
        QCOMPARE(Phone(url()).joining.status, 200);
        hog.closeWriteChannel();
        QVERIFY(hog.waitForFinished());
    }

    void aFullRoomSaysSo()
    {
        for (int player = 1; player < Room::maxPlayers; ++player)
            m_host->room.join(QByteArray::number(player), Language::English);
        QVERIFY(Phone(url()).joining.json().value(u"refusal").toString().contains(u"full"));
    }
};

REGISTER_TEST(RoomSafetyTest)
#include "room_safety_test.moc"
