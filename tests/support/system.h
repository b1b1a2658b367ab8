#pragma once

#include <QProcess>
#include <QStandardPaths>
#include <QTest>

// What the tests need from an operating system, in one system_….cpp for each system.

/// Skips the rest of a test that needs something which only Linux has.
#define SKIP_UNLESS_LINUX(why)                                                                     \
    do {                                                                                           \
        if (!jokenpo::test::isOnLinux())                                                           \
            QSKIP(why);                                                                            \
    } while (false)

/// Skips the rest of a test unless all these programs are installed. `scripts/test --all` installs
/// them, and fails if it finds this message.
#define SKIP_WITHOUT(programs)                                                                     \
    do {                                                                                           \
        if (const QString missing = jokenpo::test::missingAmong(programs); !missing.isEmpty())     \
            QSKIP(qPrintable(QStringLiteral("Not installed: ") + missing));                        \
    } while (false)

#define SKIP_WITHOUT_SANDBOX()                                                                     \
    do {                                                                                           \
        if (!jokenpo::test::canIsolate())                                                          \
            QSKIP("This system has no sandbox, or forbids it.");                                   \
    } while (false)

namespace jokenpo::test {

/// Those of the programs, whose names are parted by spaces, that are not on the PATH.
inline QString missingAmong(const char *programs)
{
    QStringList names = QString::fromLatin1(programs).split(u' ');
    // A JDK that is too old counts as none: the build then makes no bridge.
    const bool hasBridge =
        QFile::exists(QStringLiteral(BUILD_DIR "/share/jokenpo/jankenpon-bridge.jar"));
    names.removeIf([&](const QString &name) {
        return !QStandardPaths::findExecutable(name).isEmpty() && (hasBridge || name != u"javac");
    });
    return names.join(u' ');
}

bool isOnLinux();
/// It asks bubblewrap itself, so that a fault in the product's own check skips no test.
bool canIsolate();

/// From now on, markedProcessCount() knows every process that this test starts, and theirs.
/// On Linux it also puts the system's Python first.
void markChildProcesses();

/// How many marked processes are alive.
int markedProcessCount();

/// The helper processes that run beside each bot.
int helpersPerBot();

/// Starts the process so that pressCtrlC() reaches it alone.
void allowCtrlC(QProcess &process);
void pressCtrlC(const QProcess &process);

} // namespace jokenpo::test
