#pragma once

#include "players/submissions/class_copy.h"
#include "players/submissions/unknown_layout.h"

namespace jokenpo {

/// What is known of a source from outside it.
struct SourceContext
{
    QString path;         ///< Absolute.
    QStringList students; ///< Those who are entered from other sources.
    Owners owners;        ///< What the teacher has said, if they were asked.
};

/// The entered student whose name a file or a folder bears. A name such as "bot.py" is nobody's.
std::optional<Place> lateOwnerOf(const QString &name, const SourceContext &context);

/// Divides an archive or a folder among its students, who may be only one. Throws Error, which is
/// an UnknownLayout if that would take a guess.
ClassCopy splitAmongStudents(const SourceContext &context, const Progress &progress);

} // namespace jokenpo
