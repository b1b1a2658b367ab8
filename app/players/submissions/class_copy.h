#pragma once

#include "players/submissions/candidate.h"
#include "players/submissions/class_layout.h"
#include "players/submissions/student_folder.h"

#include <QTemporaryDir>

#include <deque>
#include <memory>

namespace jokenpo {

/// The files of a source, copied to a folder for each student in one temporary folder.
class ClassCopy
{
public:
    struct Student
    {
        QString name; ///< Another student may have the same.
        QString id;
        StudentFolder files;
        QList<Candidate> candidates;
    };

    using Placer = std::function<std::optional<ClassLayout::Place>(const SourceEntry &)>;

    /// Throws Error if the source as a whole is refused. `name` is what that calls it.
    ClassCopy(FileSource &source, QString name, const Placer &placeOf, const Progress &progress);

    [[nodiscard]] const std::deque<Student> &students() const { return m_students; }
    [[nodiscard]] std::shared_ptr<const QTemporaryDir> storage() const { return m_storage; }

    /// The files that belong to no student and are not bots.
    [[nodiscard]] const QStringList &skipped() const { return m_skipped; }

private:
    Student &studentNamed(const QString &name, const QString &id);
    Student &addStudent(const QString &name, const QString &id);
    void splitUnnamedFiles(FileSource &source, const QList<SourceEntry> &unnamed,
                           const Placer &placeOf, const Progress &progress);
    void copy(Student &student, FileSource &source, const SourceEntry &entry,
              const QStringList &path, const Progress &progress);
    void countBytes(qint64 bytes);

    QString m_name;
    std::shared_ptr<const QTemporaryDir> m_storage;
    std::deque<Student> m_students;
    QStringList m_skipped;
    qint64 m_bytes = 0;
};

} // namespace jokenpo
