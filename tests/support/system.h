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

/// On Linux the tests' packages include GCC, so there its absence is a failure.
#define SKIP_WITHOUT_GCC()                                                                         \
    do {                                                                                           \
        if (QStandardPaths::findExecutable(QStringLiteral("gcc")).isEmpty())                       \
            SKIP_UNLESS_LINUX("This Windows has no GCC.");                                         \
    } while (false)

namespace jokenpo::test {

bool isOnLinux();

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
