#pragma once

#include "players/submissions/sites.h"
#include "players/submissions/student_folder.h"

#include <deque>
#include <memory>

class QTemporaryDir;

namespace jokenpo {

/// The files of a source, copied to a folder for each student in one temporary folder.
class ClassCopy
{
public:
    struct Student
    {
        Place owner; ///< Another student may have the same name.
        StudentFolder files;
    };

    /// Gives a place for each student who gets the entry.
    using Placer = std::function<QList<Place>(const SourceEntry &)>;

    /// Throws Error if the source as a whole is refused. `name` is what that calls it.
    ClassCopy(FileSource &source, QString name, const Placer &placesOf, const Progress &progress);

    [[nodiscard]] const std::deque<Student> &students() const { return m_students; }
    [[nodiscard]] std::shared_ptr<const QTemporaryDir> storage() const { return m_storage; }

private:
    Student &studentAt(const Place &place);
    void countBytes(qint64 bytes);

    QString m_name;
    std::shared_ptr<const QTemporaryDir> m_storage;
    std::deque<Student> m_students;
    qint64 m_bytes = 0;
};

} // namespace jokenpo
