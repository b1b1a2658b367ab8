#include "support/desktop.h"

#include <QFile>
#include <QRegularExpression>
#include <QTest>

#include <csignal>
#include <stdexcept>

#include <sys/prctl.h>

using namespace Qt::StringLiterals;

namespace jokenpo::test {
namespace {

constexpr auto waylandSocket = "wayland-test"_L1;

bool tryXdotool(const QStringList &arguments)
{
    Service tool;
    tool.start(u"xdotool"_s, arguments);
    return tool.waitForFinished(60'000) && tool.exitCode() == 0;
}

void xdotool(const QStringList &arguments)
{
    if (!tryXdotool(arguments))
        throw std::runtime_error("xdotool failed: " + arguments.join(u' ').toStdString());
}

QStringList searchFor(const QProcess &program, const QString &title)
{
    return u"search --all --onlyvisible --pid %1 --name"_s.arg(program.processId()).split(u' ')
           << title;
}

} // namespace

Service::Service()
{
    // Even if the test crashes.
    setChildProcessModifier([] { ::prctl(PR_SET_PDEATHSIG, SIGTERM); });
}

Service::~Service()
{
    stop();
}

void Service::stop()
{
    terminate();
    waitForFinished();
}

QByteArray Service::startAndRead(const QString &program, const QStringList &arguments)
{
    start(program, arguments);
    while (!canReadLine()) {
        if (!waitForReadyRead())
            throw std::runtime_error(program.toStdString()
                                     + " did not start: " + readAllStandardError().toStdString());
    }
    return readLine().trimmed();
}

QByteArray startSessionBus(Service &daemon, const Sandbox &sandbox)
{
    return daemon.startAndRead(
        u"dbus-daemon"_s,
        {u"--session"_s, u"--print-address"_s, u"--address=unix:path="_s + sandbox.path(u"bus"_s)});
}

Desktop::Desktop()
{
    for (const char *name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, QFile::encodeName(m_home.path()));
    for (const char *name : {"AT_SPI_BUS_ADDRESS", "LANGUAGE", "QT_QPA_PLATFORMTHEME",
                             "WAYLAND_DISPLAY", "XDG_CURRENT_DESKTOP"})
        qunsetenv(name);
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("QT_QPA_PLATFORM", "xcb");
    qputenv("GSETTINGS_BACKEND", "memory");
    qputenv("PULSE_SERVER", "unix:" + QFile::encodeName(m_home.path(u"pulse-socket"_s)));
    qputenv("DISPLAY",
            ':'
                + m_server.startAndRead(
                    u"Xvfb"_s,
                    u"-displayfd 1 -nolisten tcp -noreset -screen 0 1920x1080x24"_s.split(u' ')));
    qputenv("DBUS_SESSION_BUS_ADDRESS", startSessionBus(m_bus, m_home));
}

void Desktop::setLayouts(const QString &layouts)
{
    if (QProcess::execute(u"setxkbmap"_s, {layouts}) != 0)
        throw std::runtime_error("setxkbmap failed: " + layouts.toStdString());
}

void Desktop::startWayland()
{
    m_weston.start(u"weston"_s,
                   u"--backend=x11-backend.so --use-pixman --no-config --idle-time=0 --width=1400 "
                   "--height=900 --socket=%1"_s.arg(waylandSocket)
                       .split(u' '));
    const QStringList focusWeston =
        u"search --onlyvisible --class weston windowfocus --sync"_s.split(u' ');
    if (!QTest::qWaitFor(
            [&] { return QFile::exists(m_home.path(waylandSocket)) && tryXdotool(focusWeston); },
            60'000))
        throw std::runtime_error("Weston did not start: "
                                 + m_weston.readAllStandardError().toStdString());
}

void Desktop::closePrograms()
{
    m_game.stop();
    m_weston.stop();
    m_gameLog.clear();
}

void Desktop::launch(const QString &program)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    const bool isOnWayland = m_weston.state() == QProcess::Running;
    if (isOnWayland) {
        environment.insert(u"QT_QPA_PLATFORM"_s, u"wayland"_s);
        environment.insert(u"WAYLAND_DISPLAY"_s, waylandSocket);
        environment.insert(u"WAYLAND_DEBUG"_s, u"client"_s);
        environment.remove(u"DISPLAY"_s);
    }
    m_game.setProcessEnvironment(environment);
    m_game.start(program, {});
    m_game.waitForStarted();
    if (!isOnWayland)
        focus(u"Jokenp"_s);
    else if (!QTest::qWaitFor([this] { return gameLogs(uR"(wl_keyboard.\d+\.enter\()"_s); },
                              60'000))
        throw std::runtime_error("the game did not get the keyboard from Weston");
}

bool Desktop::gameLogs(const QString &pattern)
{
    m_gameLog += QString::fromUtf8(m_game.readAllStandardError());
    return m_gameLog.contains(QRegularExpression(pattern));
}

void Desktop::focus(const QString &title) const
{
    // A search also fails when some other window goes in the middle of it.
    const QStringList command = searchFor(m_game, title) << u"windowfocus"_s << u"--sync"_s;
    if (!QTest::qWaitFor([&] { return tryXdotool(command); }, 60'000))
        throw std::runtime_error("no window is called " + title.toStdString());
}

bool Desktop::shows(const QString &title) const
{
    return tryXdotool(searchFor(m_game, title));
}

void Desktop::enter(const QString &text)
{
    xdotool({u"type"_s, u"--delay"_s, u"40"_s, text});
    press(u"Return"_s);
}

void Desktop::press(const QString &keys)
{
    xdotool(QStringList{u"key"_s} + keys.split(u' '));
}

void Desktop::hold(const QString &key, std::chrono::milliseconds time)
{
    xdotool({u"keydown"_s, key});
    QTest::qWait(static_cast<int>(time.count()));
    xdotool({u"keyup"_s, key});
}

void Desktop::pressTogether(const QString &keys)
{
    for (const QString &direction : {u"keydown"_s, u"keyup"_s})
        xdotool(QStringList{direction} + keys.split(u' '));
}

} // namespace jokenpo::test
