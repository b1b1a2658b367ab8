#include "support/command_line.h"

#include "support/processes.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace jokenpo::test {

QString programPath(const char *program)
{
    return QCoreApplication::applicationDirPath() + u"/../bin/"_s + QLatin1StringView(program)
           + (isOnLinux() ? ""_L1 : ".exe"_L1);
}

void start(QProcess &process, const QString &arguments, const char *program)
{
    process.setWorkingDirectory(mockBot(""));
    allowCtrlC(process);
    QStringList words = QProcess::splitCommand(arguments);
    // Where there is no isolation, bots play as the user would have to ask for.
    const bool runsBots =
        u"champion check compare match measure tournament"_s.split(u' ').contains(words.value(0));
    if (!canIsolate() && runsBots && !arguments.contains("sandbox"_L1))
        words.insert(1, u"--no-sandbox"_s);
    process.start(programPath(program), words);
}

Run run(const QString &arguments, const char *program)
{
    QProcess process;
    start(process, arguments, program);
    // Gives up just before Qt Test would abort and leave the program running.
    const int limit = qEnvironmentVariableIntValue("QTEST_FUNCTION_TIMEOUT");
    process.waitForFinished((limit > 0 ? limit : 300'000) / 10 * 9);
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

Run runOnFailingDisk(const QString &fault, const QString &arguments)
{
    qputenv("LD_PRELOAD", BUILD_DIR "/tests/libfailing_disk.so");
    qputenv("ASAN_OPTIONS", "verify_asan_link_order=0");
    qputenv("JOKENPO_TEST_FAULT", fault.toLocal8Bit());
    const auto restore = qScopeGuard([] { qunsetenv("LD_PRELOAD"); });
    return run(arguments);
}

void usePlainEnvironment()
{
    markChildProcesses();
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    qunsetenv("DISPLAY");
}

} // namespace jokenpo::test
