#pragma once

#include "core/progress.h"
#include "players/submission.h"
#include "players/submissions/class_split.h"

namespace jokenpo {

struct ClassSubmissions
{
    QList<Submission> submissions; ///< Sorted by student.
    QStringList skipped;           ///< The files that belong to no student.
};

/// Reads an archive or a folder that holds a class's submissions, or one student's. It finds none
/// in a folder that has no bot and no site's naming. Throws Error if the whole is refused.
ClassSubmissions readClass(const SourceContext &context, const Progress &progress);

/// Reads one file as all that its owner handed in.
ClassSubmissions readSingleFile(const QString &path, const Place &owner, const Progress &progress);

} // namespace jokenpo
