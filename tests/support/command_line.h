#pragma once

#include <QProcess>

namespace jokenpo::test {

struct Run
{
    int status; ///< -1 if it crashed.
    QString output;
    QString errors;
};

QString programPath(const char *program);

/// Starts one of the project's programs in the folder of the mock bots.
void start(QProcess &process, const QString &arguments, const char *program = "jokenpo-cli");

/// Runs it to its end.
Run run(const QString &arguments, const char *program = "jokenpo-cli");

/// `fault` is one of those in failing_disk.h.
Run runOnFailingDisk(const QString &fault, const QString &arguments);

/// Makes the programs speak English, with no display.
void usePlainEnvironment();

} // namespace jokenpo::test
