#include "platform/system.h"

#include <QCoreApplication>
#include <QSocketNotifier>
#include <QStandardPaths>
#include <QStringDecoder>
#include <QTextStream>

#include <archive_entry.h>

#include <array>
#include <clocale>
#include <csignal>
#include <cwchar>

#include <fcntl.h>
#include <unistd.h>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

constexpr std::array interruptions{SIGINT, SIGTERM, SIGHUP};
std::array<int, 2> wakePipe{-1, -1};

void onInterruption(int /*signal*/)
{
    const char byte = 0;
    std::ignore = ::write(wakePipe[1], &byte, 1);
}

void handleUnlessIgnored(int number, void (*handler)(int))
{
    if (std::signal(number, handler) == SIG_IGN)
        std::signal(number, SIG_IGN);
}

/// libarchive converts names to the C library's encoding, and loses those that do not fit. That is
/// ASCII under LANG=C, or if the locale is not installed. Qt 6.5 makes the same change by itself.
void useUtf8ForArchiveNames()
{
    constexpr std::string_view accented = "é";
    std::mbstate_t state{};
    // NOLINTBEGIN(concurrency-mt-unsafe): it runs before any work starts.
    if (std::mbrlen(accented.data(), accented.size(), &state) != accented.size())
        std::setlocale(LC_CTYPE, "C.UTF-8");
    // NOLINTEND(concurrency-mt-unsafe)
}

bool isMacOs()
{
    return QSysInfo::kernelType() == "darwin"_L1;
}

} // namespace

InterruptWatcher::InterruptWatcher(QObject *parent)
    : QObject(parent)
{
    if (wakePipe[0] < 0 && ::pipe(wakePipe.data()) != 0)
        return;
    for (const int end : wakePipe)
        ::fcntl(end, F_SETFD, FD_CLOEXEC);
    auto *notifier = new QSocketNotifier(wakePipe[0], QSocketNotifier::Read, this);
    connect(notifier, &QSocketNotifier::activated, this, [this] {
        char byte = 0;
        if (::read(wakePipe[0], &byte, 1) == 1)
            emit interrupted();
    });
    for (const int number : interruptions)
        handleUnlessIgnored(number, onInterruption);
}

InterruptWatcher::~InterruptWatcher()
{
    for (const int number : interruptions)
        handleUnlessIgnored(number, SIG_DFL);
}

Q_COREAPP_STARTUP_FUNCTION(useUtf8ForArchiveNames)

void prepareForArchiveNames(archive * /*reader*/) {}

QString pathOfArchiveEntry(archive_entry *entry)
{
    const char *native = archive_entry_pathname(entry);
    const QByteArrayView bytes(native ? native : archive_entry_pathname_utf8(entry));
    if (bytes.isValidUtf8())
        return QString::fromUtf8(bytes);
    // Qt has the legacy encodings only where it was built with ICU.
    QStringDecoder decoder("IBM850");
    return decoder.isValid() ? QString(decoder.decode(bytes)) : QString::fromLatin1(bytes);
}

void prepareStandardStreams() {}

void printForWindowProgram(const QString &text, bool isError)
{
    QTextStream(isError ? stderr : stdout) << text;
}

std::optional<bool> systemPrefersDark()
{
    return std::nullopt;
}

QString userDataFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
}

QString userSettingsFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation);
}

QString commandToHash(const QString &text)
{
    return u"printf %1 | %2"_s.arg(text, isMacOs() ? "shasum -a 256"_L1 : "sha256sum"_L1);
}

bool standardErrorIsTerminal()
{
    return ::isatty(STDERR_FILENO) == 1;
}

bool hasDisplay()
{
    return isMacOs() || !qEnvironmentVariableIsEmpty("DISPLAY")
           || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
           || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

} // namespace jokenpo
