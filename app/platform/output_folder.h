#pragma once

#include <QDir>
#include <QMap>
#include <QSet>

#include <mutex>

namespace jokenpo {

/// A folder that the program fills with files, and may fill again. It replaces only files that it
/// wrote itself and that nobody has changed since, which it knows from a hidden list of their
/// hashes. Several threads may use it at once.
class OutputFolder
{
public:
    explicit OutputFolder(const QString &path);

    /// Whether create() has been called for this folder, by any run of the program.
    static bool wasCreated(const QDir &folder);
    /// Makes the folder and its list. Throws Error.
    void create();

    /// STEM followed by SUFFIX or, if that name is taken, STEM-2, STEM-3 and so on. No two names
    /// differ only in letter case. The stem may start with a subfolder.
    QString claimName(const QString &stem, const QString &suffix);
    /// Saves a file under a name from claimName(). Throws Error.
    void save(const QString &name, const QByteArray &content);
    /// The same for files that belong together, by name. None is replaced until all are on the
    /// disk.
    void saveTogether(const QMap<QString, QByteArray> &files);
    /// Removes the files that match a pattern, if the program wrote them and nobody changed them.
    void removeUnchanged(const QStringList &patterns, const QStringList &except);

    [[nodiscard]] QString pathOf(const QString &name) const { return m_folder.filePath(name); }

private:
    [[nodiscard]] bool isFree(const QString &name) const;
    [[nodiscard]] bool isUnchanged(const QString &name) const;
    void noteAsWritten(const QString &name, const QByteArray &content);
    void addToList(const QByteArray &lines);

    QDir m_folder;
    std::mutex m_mutex;
    QSet<QByteArray> m_written; ///< The hashes in the list.
    QSet<QString> m_claimed;    ///< With their case folded.
};

} // namespace jokenpo
