#pragma once

#include <QStringList>

// What the name of a file says about it.

namespace jokenpo {

/// A name or a path with composed accents and no control characters.
QString tidyFileName(const QString &name);

bool isArchiveName(const QString &name);

/// Whether the suffix is that of a bot in some language.
bool isCodeName(const QString &name);

inline bool isWorkName(const QString &name)
{
    return isCodeName(name) || isArchiveName(name);
}

/// Whether a system or a tool made the file or the folder, and not a student.
bool isClutterName(const QString &name);

/// The name without its suffix, which may be a double one such as ".tar.gz".
QString stemOf(const QString &name);

/// The first few names, for a message.
QString shortList(QStringList names);

} // namespace jokenpo
