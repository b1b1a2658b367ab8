#pragma once

#include "core/progress.h"

#include <QStringList>

namespace jokenpo {

/// What is directly in a folder, taken as one bot for each file.
struct BotFolder
{
    QStringList bots;      ///< File names, sorted.
    QStringList tentative; ///< Those of them that may be only a helper or an exercise.
    QStringList skipped;   ///< The names of the rest. A folder's ends in a slash.

    /// It finds nothing if the names are those that a site gives to a class's submissions.
    static BotFolder read(const QString &path, const Progress &progress);
};

} // namespace jokenpo
