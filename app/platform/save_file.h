#pragma once

#include "text/error.h"

#include <functional>

class QIODevice;

namespace jokenpo {

/// Writes a user's file. Either the whole of it reaches the disk or this throws Error, and then any
/// earlier file there is as it was. The same holds if `write` throws or the program is killed.
void saveFile(const QString &path, const std::function<void(QIODevice &)> &write);
void saveFile(const QString &path, const QByteArray &content);
/// The same, with the content of the file at `original`.
void saveCopy(const QString &target, const QString &original);

/// Makes a folder and those above it. Throws Error.
void makeFolder(const QString &path);

/// The error of a file that could not be saved. `cause` is the system's own words.
Error saveError(const QString &path, const QString &cause);

} // namespace jokenpo
