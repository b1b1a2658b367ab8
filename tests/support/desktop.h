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
    Desktop();

    [[nodiscard]] const Sandbox &home() const { return m_home; }

    /// Starts the game, and gives its window the keyboard.
    void launch(const QString &program = QStringLiteral(BUILD_DIR "/bin/jokenpo"));
    Service &game() { return m_game; }

    /// Waits for the game's window whose title has these words, and gives it the keyboard.
    void focus(const QString &title) const;
    [[nodiscard]] bool shows(const QString &title) const;

    /// Types the text, letter by letter, and presses Enter.
    static void enter(const QString &text);

    /// Presses keys, named as xdotool names them.
    static void press(const QString &keys);

private:
    Sandbox m_home;
    Service m_server;
    Service m_bus;
    Service m_game;
};

} // namespace jokenpo::test
