#pragma once

#include "players/submissions/student_folder.h"

#include <deque>
#include <memory>

class QTemporaryDir;

namespace jokenpo {

/// The files of a source, copied to a folder for each student in one temporary folder.
struct ClassCopy
{
    /// Gives a place for each student who gets the entry.
    using Placer = std::function<QList<Place>(const SourceEntry &)>;

    std::shared_ptr<const QTemporaryDir> storage;
    std::deque<StudentFolder> students;
    QStringList skipped; ///< The files that belong to no student.
    bool isFromSite = false;

    /// Throws Error if the source as a whole is refused.
    static ClassCopy of(FileSource &source, const Placer &placesOf, const Progress &progress);
};

} // namespace jokenpo
