#pragma once

#include "support/sandbox.h"

#include <QDirIterator>
#include <QMap>

namespace jokenpo::test {

using FolderContents = QMap<QString, QByteArray>;

/// Each file in a folder or below it that is not hidden, by its relative path.
inline FolderContents contentsOfFolder(const QString &folder)
{
    FolderContents files;
    for (QDirIterator file(folder, QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
        const QString path = file.next();
        files.insert(QDir(folder).relativeFilePath(path), readFile(path));
    }
    return files;
}

} // namespace jokenpo::test
