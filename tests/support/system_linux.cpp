#include "support/system.h"

#include <QCoreApplication>
#include <QDir>

#include <csignal>

using namespace Qt::StringLiterals;

namespace jokenpo::test {

bool isOnLinux()
{
    return true;
}

bool canIsolate()
{
    static const bool can = [] {
        QProcess trial;
        trial.startCommand(u"bwrap --unshare-all --ro-bind / / --proc /proc --size 4096 --tmpfs "
                           "/tmp /bin/true"_s);
        return trial.waitForFinished() && trial.exitCode() == 0;
    }();
    return can;
}

void markChildProcesses()
{
    qputenv("JOKENPO_TEST", QByteArray::number(QCoreApplication::applicationPid()) + ';');
    // A version manager's python3 can be a shell script that takes longer than the whole match.
    qputenv("PATH", "/usr/bin:" + qgetenv("PATH"));
}

int markedProcessCount()
{
    const QByteArray mark = "JOKENPO_TEST=" + qgetenv("JOKENPO_TEST");
    int count = 0;
    for (const QString &id : QDir(u"/proc"_s).entryList({u"[0-9]*"_s}, QDir::Dirs)) {
        QFile environment(u"/proc/%1/environ"_s.arg(id));
        count +=
            environment.open(QIODevice::ReadOnly) && environment.readAll().contains(mark) ? 1 : 0;
    }
    return count;
}

int helpersPerBot()
{
    return 1;
}

void allowCtrlC(QProcess & /*process*/) {}

void pressCtrlC(const QProcess &process)
{
    ::kill(static_cast<pid_t>(process.processId()), SIGINT);
}

} // namespace jokenpo::test
