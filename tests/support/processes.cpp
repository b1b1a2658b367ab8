#include "support/processes.h"

#include "support/sandbox.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace jokenpo::test {

QString mockBot(const char *file)
{
    return dataPath("bots/"_L1 + QLatin1StringView(file));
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

} // namespace jokenpo::test
