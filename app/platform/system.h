#pragma once

#include <QObject>

#include <optional>

struct archive;
struct archive_entry;

// What Qt does not hide of an operating system is behind this header, in one system_….cpp for each.

namespace jokenpo {

/// Call the first on a libarchive reader before it is opened. The second then gives each entry's
/// path, which is taken to be in code page 850 unless it is UTF-8. That is what Windows writes in
/// Western Europe and Latin America, and has every accented letter of 437 in the same place.
void prepareForArchiveNames(archive *reader);
QString pathOfArchiveEntry(archive_entry *entry);

/// Turns Ctrl-C, SIGTERM and SIGHUP into a Qt signal, so that the program can end its bots before
/// it exits. A signal that is being ignored, as under nohup, stays so. Only one instance may exist
/// at a time.
class InterruptWatcher : public QObject
{
    Q_OBJECT

public:
    explicit InterruptWatcher(QObject *parent = nullptr);
    ~InterruptWatcher() override;

signals:
    void interrupted();
};

bool standardErrorIsTerminal();

/// Makes standard output and standard error carry UTF-8 unchanged. Call it before writing to them.
void prepareStandardStreams();

/// Shows the help or an error of the program that has a window, where its user will see it.
void printForWindowProgram(const QString &text, bool isError);

/// The system's own setting for dark windows, if it has one that neither Qt nor D-Bus reports.
std::optional<bool> systemPrefersDark();

/// The folders under which programs keep the user's data and settings.
QString userDataFolder();
QString userSettingsFolder();

/// A line for the system's terminal that prints the SHA-256 of `text`, which needs no quoting.
QString commandToHash(const QString &text);

/// False if no display is configured, in which case opening a window would fail.
bool hasDisplay();

} // namespace jokenpo
