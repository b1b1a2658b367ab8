// A full room on loopback. Its 200 players are in another process: they join at once, and then each
// throws twice a second and polls once a second, as the page does.

#include "benchmarks/figures.h"
#include "benchmarks/stall_meter.h"
#include "core/bet.h"
#include "support/must.h"
#include "support/phone.h"
#include "support/window_driver.h"
#include "ui/room/room_page.h"

#include <QRandomGenerator>

#include <deque>

using namespace jokenpo;
using namespace jokenpo::test;
using namespace Qt::StringLiterals;

namespace {

/// One player on a connection that stays open.
class BusyPhone : public QObject
{
public:
    BusyPhone(Phone model, const QUrl &url, std::vector<double> &throwTimes, bool takesModelsSeat)
        : m_phone(std::move(model))
        , m_throwTimes(throwTimes)
    {
        m_phone.headers.remove("Connection");
        if (!takesModelsSeat)
            m_phone.headers["Cookie"] = "token=" + QUuid::createUuid().toByteArray(QUuid::Id128);
        m_socket.connectToHost(QHostAddress(url.host()), static_cast<quint16>(url.port()));
        connect(&m_socket, &QTcpSocket::readyRead, this, [this] { onBytes(); });
        send("join", {});
    }

private:
    void send(const QByteArray &action, const QJsonObject &body)
    {
        m_action = action;
        m_clock.start();
        m_socket.write(m_phone.requestFor("POST", action, QJsonDocument(body).toJson()));
    }

    void onBytes()
    {
        m_reply += m_socket.readAll();
        if (m_reply.mid(9, 3).toInt() > 200)
            qFatal("%s", m_reply.constData());
        const QJsonDocument state =
            QJsonDocument::fromJson(m_reply.mid(m_reply.indexOf("\r\n\r\n")));
        if (state.isNull())
            return;
        m_reply.clear();
        m_phone.state = state.object();
        if (m_action == "throw")
            m_throwTimes.push_back(static_cast<double>(m_clock.nsecsElapsed()) / 1e6);
        if (m_action == "join")
            m_nextThrow.setRemainingTime(QRandomGenerator::global()->bounded(500));
        if (m_action == "throw" && m_phone.throws() % 2 == 1) {
            send("state", {});
        } else if (m_phone.throws() < betRounds) {
            QTimer::singleShot(
                static_cast<int>(m_nextThrow.remainingTime()), Qt::PreciseTimer, this, [this] {
                    m_nextThrow.setRemainingTime(500);
                    send("throw", m_phone.throwOf(
                                      m_phone.throws() + 1,
                                      moveId(allMoves.at(QRandomGenerator::global()->bounded(3)))));
                });
        }
    }

    Phone m_phone;
    std::vector<double> &m_throwTimes;
    QTcpSocket m_socket;
    QByteArray m_action;
    QByteArray m_reply;
    QElapsedTimer m_clock;
    QDeadlineTimer m_nextThrow;
};

int playAsPhones(const QString &url)
{
    const Phone model(url);
    std::vector<double> times;
    std::deque<BusyPhone> phones;
    for (int player = 0; player < Room::maxPlayers; ++player)
        phones.emplace_back(model, url, times, player == 0);
    runUntil([&] { return times.size() == phones.size() * betRounds; });
    QTextStream(stdout) << "a throw, median: " << quantile(times, 0.5) << " ms\n";
    return report("a throw saved and answered, 99th percentile, ms", quantile(times, 0.99), 100)
               ? 0
               : 1;
}

double residentMegabytes()
{
    static const QRegularExpression resident(uR"(VmRSS:\s*(\d+))"_s);
    return resident.match(QString::fromLatin1(readFile(u"/proc/self/status"_s)))
               .captured(1)
               .toDouble()
           / 1000;
}

} // namespace

int main(int argc, char **argv)
try {
    if (argc > 1) {
        const QCoreApplication application(argc, argv);
        return playAsPhones(QCoreApplication::arguments().at(1));
    }
    WindowTest::initMain();
    const QApplication application(argc, argv);
    WindowDriver driver;
    driver.waitForLayout();
    const double before = residentMegabytes();
    const QString url = must(driver.window().openRoom({QHostAddress(QHostAddress::LocalHost)}));
    driver.waitForLayout();

    QProcess phones;
    phones.setProcessChannelMode(QProcess::ForwardedChannels);
    phones.start(QCoreApplication::applicationFilePath(), {url});
    const StallMeter meter;
    runUntil([&] { return phones.state() == QProcess::NotRunning; });
    bool holds = phones.exitStatus() == QProcess::NormalExit && phones.exitCode() == 0;
    holds &= report("longest stall of the window, ms", meter.longest(), 100);
    holds &= report("growth of resident memory, MB", residentMegabytes() - before, 60);
    return holds ? 0 : 1;
} catch (const std::exception &error) {
    qCritical("%s", error.what());
    return 1;
}
