#include "support/system.h"

#include <QCoreApplication>
#include <qt_windows.h>

#include <array>

namespace jokenpo::test {
namespace {

HANDLE ownJob = nullptr;

bool isConsoleHost(DWORD id)
{
    std::array<wchar_t, MAX_PATH> path{};
    DWORD size = path.size();
    HANDLE process = ::OpenProcess(PROCESS_QUERY_LIMITED_INFORMATION, FALSE, id);
    ::QueryFullProcessImageNameW(process, 0, path.data(), &size);
    ::CloseHandle(process);
    return QString::fromWCharArray(path.data()).endsWith(u"conhost.exe", Qt::CaseInsensitive);
}

} // namespace

bool isOnLinux()
{
    return false;
}

bool canIsolate()
{
    return false;
}

void markChildProcesses()
{
    if (ownJob)
        return;
    ownJob = ::CreateJobObjectW(nullptr, nullptr);
    ::AssignProcessToJobObject(ownJob, ::GetCurrentProcess());
}

int markedProcessCount()
{
    struct
    {
        DWORD assigned;
        DWORD listed;
        std::array<ULONG_PTR, 1024> ids;
    } list{};
    ::QueryInformationJobObject(ownJob, JobObjectBasicProcessIdList, &list, sizeof list, nullptr);
    int count = 0;
    for (DWORD index = 0; index < list.listed; ++index) {
        const auto id = static_cast<DWORD>(list.ids.at(index));
        count += id != ::GetCurrentProcessId() && !isConsoleHost(id) ? 1 : 0;
    }
    return count;
}

int helpersPerBot()
{
    return 0;
}

void allowCtrlC(QProcess &process)
{
    process.setCreateProcessArgumentsModifier(
        [](QProcess::CreateProcessArguments *arguments) { arguments->flags |= CREATE_NO_WINDOW; });
}

/// Ctrl-C goes to every process of a console, so this joins the process's own for a moment.
void pressCtrlC(const QProcess &process)
{
    ::FreeConsole();
    ::AttachConsole(static_cast<DWORD>(process.processId()));
    ::SetConsoleCtrlHandler([](DWORD) -> BOOL { return TRUE; }, TRUE);
    ::GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
    ::Sleep(100);
    ::FreeConsole();
}

} // namespace jokenpo::test
