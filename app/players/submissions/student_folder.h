#pragma once

#include "players/submissions/file_source.h"
#include "players/submissions/sites.h"

#include <QMap>

namespace jokenpo {

/// Makes the private copy of one student's files, within the limits of a submission. It writes only
/// plain files and folders, so no path in it can lead elsewhere. What is wrong with the student's
/// files becomes problem(). Its functions throw Error only if the disk fails.
class StudentFolder
{
    Q_DECLARE_TR_FUNCTIONS(StudentFolder)

public:
    /// Makes the folder. A problem calls it by its owner's name.
    StudentFolder(QString folder, Place owner);

    /// Copies an entry to `path`. It also throws ArchiveError, if the source is a damaged archive.
    void copy(FileSource &source, const SourceEntry &entry, const QStringList &path,
              const Progress &progress);

    /// Replaces each archive among the copied files with what it holds.
    void unpackArchives(const Progress &progress);

    /// Another student may have the same name.
    [[nodiscard]] const Place &owner() const { return m_owner; }
    [[nodiscard]] const QString &folder() const { return m_folder; }
    [[nodiscard]] const std::optional<ArchiveProblem> &problem() const { return m_problem; }
    [[nodiscard]] qint64 bytes() const { return m_bytes; }

    /// The hash of each file's contents, by its path in the folder.
    [[nodiscard]] const QMap<QString, QByteArray> &files() const { return m_files; }

private:
    void write(FileSource &source, const SourceEntry &entry, const QStringList &path,
               const Progress &progress);
    void makeFolders(const QStringList &path);
    void unpack(const QString &archive, bool isAlone, const Progress &progress);
    void countEntry();
    [[nodiscard]] bool holds(const QString &path) const;
    [[nodiscard]] QString unusedPath(const QString &stem, const QString &suffix) const;
    [[noreturn]] void refuse(ArchiveProblem::Kind kind, const QString &entry = {}) const;
    void recordProblem(const ArchiveProblem &problem);

    QString m_folder;
    Place m_owner;
    QMap<QString, QByteArray> m_files;
    std::optional<ArchiveProblem> m_problem;
    qint64 m_bytes = 0;
    int m_entries = 0;
    bool m_isOverLimit = false;
};

} // namespace jokenpo
