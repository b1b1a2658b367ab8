#pragma once

#include "support/sandbox.h"

#include <QProcess>

namespace jokenpo::test {

/// A program that runs until its test ends.
class Service : public QProcess
{
public:
    Service();
    ~Service() override;

    void stop();

    /// Starts it and returns the first line that it prints. Throws if there is none.
    QByteArray startAndRead(const QString &program, const QStringList &arguments);
};

/// Returns the address of a new session bus.
QByteArray startSessionBus(Service &daemon, const Sandbox &sandbox);

/// An X server, a session bus and a home of the test's own. While it lives, every program that the
/// test starts runs there.
class Desktop
{
public:
    static constexpr const char *neededPrograms = "Xvfb dbus-daemon setxkbmap weston xdotool";

    Desktop();

    [[nodiscard]] const Sandbox &home() const { return m_home; }

    /// Sets the keyboard's layouts, as setxkbmap names them. A Weston that is running keeps its
    /// own.
    static void setLayouts(const QString &layouts);

    /// Starts a Weston of 1400×900 that has the keyboard. The game is then launched inside it, and
    /// logs its Wayland messages to its standard error.
    void startWayland();

    /// Ends the game, and Weston if it runs.
    void closePrograms();

    /// Starts the game, and gives its window the keyboard.
    void launch(const QString &program = QStringLiteral(BUILD_DIR "/bin/jokenpo"));
    Service &game() { return m_game; }

    /// Whether the game's standard error, so far, matches this regular expression.
    bool gameLogs(const QString &pattern);

    /// Waits for the game's window whose title has these words, and gives it the keyboard.
    void focus(const QString &title) const;
    [[nodiscard]] bool shows(const QString &title) const;

    /// Types the text, letter by letter, and presses Enter.
    static void enter(const QString &text);

    /// Presses keys, named as xdotool names them.
    static void press(const QString &keys);

    /// Holds a key down, so that it repeats.
    static void hold(const QString &key, std::chrono::milliseconds time);

    /// Presses all the keys, and only then releases them.
    static void pressTogether(const QString &keys);

private:
    Sandbox m_home;
    Service m_server;
    Service m_bus;
    Service m_weston;
    Service m_game;
    QString m_gameLog;
};

} // namespace jokenpo::test
