#pragma once

#include "text/error.h"

#include <QMap>
#include <QStringList>

namespace jokenpo {

/// The students of each file or folder at the top of a download. One with none is left out.
using Owners = QMap<QString, QStringList>;

/// Thrown for a download whose names do not say whose each file is. Its message names the layouts
/// that are read.
struct UnknownLayout : Error
{
    UnknownLayout(const QString &path, Owners suggested);

    QString source;
    Owners owners; ///< A start for the teacher to correct.
};

} // namespace jokenpo
