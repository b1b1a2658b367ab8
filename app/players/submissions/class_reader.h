#pragma once

#include "core/progress.h"
#include "players/submission.h"
#include "players/submissions/student_names.h"

namespace jokenpo {

struct ClassSubmissions
{
    QList<Submission> submissions; ///< Sorted by student.
    QStringList skipped;           ///< The files that belong to no student and are not bots.
};

/// Reads an archive or a folder that holds a class's submissions, or one student's. It finds none
/// in a folder that has no bot and no platform's naming. Throws Error if the whole is refused.
ClassSubmissions readClass(const QString &path, const Progress &progress);

/// Reads one file as all that its owner handed in.
ClassSubmissions readSingleFile(const QString &path, const NamedFile &owner,
                                const Progress &progress);

} // namespace jokenpo
