#pragma once

#include "players/submissions/file_source.h"
#include "players/submissions/student_names.h"

namespace jokenpo {

/// Says whose each file of a source is, from the names alone.
class ClassLayout
{
public:
    enum class Shape : std::uint8_t {
        Class,
        OneStudent,
        Unsure, ///< Code at the top, which may be one student's files or a bot from each student.
    };

    struct Place
    {
        QString student;  ///< Empty for a file at the top whose name does not say whose it is.
        QString id;       ///< With `student`, it identifies the submission.
        QStringList path; ///< In the student's folder.
    };

    /// `name` is that of the folder, or of the archive without its suffix.
    ClassLayout(const QList<SourceEntry> &entries, const QString &name, bool isArchive);

    [[nodiscard]] Shape shape() const { return m_shape; }

    /// Whether a platform's naming shows that these are students' submissions.
    [[nodiscard]] bool isFromPlatform() const { return m_isFromPlatform; }

    /// How many folders and archives at the top could each be a student's.
    [[nodiscard]] qsizetype packageCount() const { return m_packageCount; }

    /// The student's name, if the whole source is one student's.
    [[nodiscard]] const QString &soleStudent() const { return m_soleStudent; }
    [[nodiscard]] const QString &soleId() const { return m_soleId; }

    /// An entry's path without the folders that wrap everything.
    [[nodiscard]] QStringList unwrapped(const SourceEntry &entry) const;

    /// Where an entry goes if the source is a class. Nothing for a folder around students' folders.
    [[nodiscard]] std::optional<Place> placeOf(const SourceEntry &entry) const;

    /// Whether these names, directly in a folder, are those of a platform's download.
    static bool isDownload(const QString &folder, const QStringList &folders,
                           const QStringList &files);

private:
    void unwrap(const QList<SourceEntry> &entries, const QString &name);
    [[nodiscard]] Shape shapeOfTop(bool isArchive) const;

    QStringList m_wrappers;
    QStringList m_folders; ///< At the top, inside the wrappers. So are the files.
    QStringList m_files;
    QStringList m_foldersOfMoodle; ///< Those at the top that have Moodle's names further down.
    GoogleNames m_googleNames{{}};
    QString m_repositoryPrefix;
    QString m_soleStudent;
    QString m_soleId;
    Shape m_shape = Shape::Class;
    qsizetype m_packageCount = 0;
    bool m_isFromPlatform = false;
};

} // namespace jokenpo
