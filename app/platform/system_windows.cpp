#include "platform/system.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <qt_windows.h>

#include <archive.h>
#include <archive_entry.h>

#include <cstdio>
#include <mutex>

#include <fcntl.h>
#include <io.h>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

constexpr UINT dosCodePage = 850;

/// With MinGW's GCC 12, a thread's variables are freed before their destructors run. The JIT of
/// QRegularExpression has such a variable, and the program then hangs as it exits.
[[maybe_unused]] const bool isRegexJitOff = qputenv("QT_ENABLE_REGEXP_JIT", "0");

std::mutex watcherMutex;
InterruptWatcher *watcher = nullptr;

BOOL WINAPI onConsoleEvent(DWORD event)
{
    {
        const std::scoped_lock lock(watcherMutex);
        if (!watcher)
            return FALSE;
        QMetaObject::invokeMethod(watcher, &InterruptWatcher::interrupted, Qt::QueuedConnection);
    }
    // When its console closes, the program is killed as soon as this returns, or after five
    // seconds.
    if (event == CTRL_CLOSE_EVENT)
        ::Sleep(4500);
    return TRUE;
}

bool isRedirected(DWORD stream)
{
    const DWORD type = ::GetFileType(::GetStdHandle(stream));
    return type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE;
}

/// The variable moves it, as on Linux, so that a portable copy can keep its data beside it.
QString userFolder(const char *variable)
{
    const QString chosen = QDir::fromNativeSeparators(qEnvironmentVariable(variable));
    return QDir::isAbsolutePath(chosen)
               ? chosen
               : QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
}

const wchar_t *wide(const QString &text)
{
    return reinterpret_cast<const wchar_t *>(text.utf16());
}

} // namespace

void prepareForArchiveNames(archive *reader)
{
    ::archive_read_set_options(reader, "hdrcharset=CP850");
}

QString pathOfArchiveEntry(archive_entry *entry)
{
    const wchar_t *decoded = ::archive_entry_pathname_w(entry);
    const QString path = decoded ? QString::fromWCharArray(decoded) : QString();

    // macOS and tar write UTF-8 without saying so. Going back to the bytes shows whether it was
    // that.
    QByteArray bytes(path.size(), Qt::Uninitialized);
    BOOL isLossy = FALSE;
    const auto size = static_cast<int>(path.size());
    ::WideCharToMultiByte(dosCodePage, WC_NO_BEST_FIT_CHARS, wide(path), size, bytes.data(), size,
                          nullptr, &isLossy);
    return !isLossy && bytes.isValidUtf8() ? QString::fromUtf8(bytes) : path;
}

InterruptWatcher::InterruptWatcher(QObject *parent)
    : QObject(parent)
{
    const std::scoped_lock lock(watcherMutex);
    watcher = this;
    [[maybe_unused]] static const BOOL isInstalled = ::SetConsoleCtrlHandler(onConsoleEvent, TRUE);
}

InterruptWatcher::~InterruptWatcher()
{
    const std::scoped_lock lock(watcherMutex);
    watcher = nullptr;
}

bool standardErrorIsTerminal()
{
    DWORD mode = 0;
    return ::GetConsoleMode(::GetStdHandle(STD_ERROR_HANDLE), &mode);
}

void prepareStandardStreams()
{
    ::_setmode(::_fileno(stdout), _O_BINARY);
    ::_setmode(::_fileno(stderr), _O_BINARY);
    // The console outlives this program, and other programs expect its own code page.
    static const UINT original = ::GetConsoleOutputCP();
    ::SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        std::fflush(nullptr);
        ::SetConsoleOutputCP(original);
    });
}

void printForWindowProgram(const QString &text, bool isError)
{
    const DWORD stream = isError ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE;
    DWORD written = 0;
    if (isRedirected(stream)) {
        const QByteArray bytes = text.toUtf8();
        ::WriteFile(::GetStdHandle(stream), bytes.constData(), static_cast<DWORD>(bytes.size()),
                    &written, nullptr);
    } else {
        // The shell does not wait for such a program, so text in its console would land after the
        // prompt.
        ::MessageBoxW(nullptr, wide(text), L"Jokenpo", isError ? MB_ICONERROR : MB_ICONINFORMATION);
    }
}

std::optional<bool> systemPrefersDark()
{
    const QSettings theme(
        uR"(HKEY_CURRENT_USER\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)"_s,
        QSettings::NativeFormat);
    return !theme.value(u"AppsUseLightTheme"_s, true).toBool();
}

QString userDataFolder()
{
    return userFolder("XDG_DATA_HOME");
}

QString userSettingsFolder()
{
    return userFolder("XDG_CONFIG_HOME");
}

QString commandToHash(const QString &text)
{
    return u"(Get-FileHash -InputStream ([IO.MemoryStream]::new([byte[]][char[]]'%1'))).Hash.ToLower()"_s
        .arg(text);
}

bool hasDisplay()
{
    return true;
}

} // namespace jokenpo
