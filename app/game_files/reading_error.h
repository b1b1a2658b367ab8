#pragma once

#include "text/error.h"

#include <QStringList>

namespace jokenpo {

/// A game file that can be read once the user has said more about it. The message names no option,
/// so the window can show it too.
struct ReadingError : Error
{
    QString advice;           ///< For the command line: the options that would help.
    QStringList unknownWords; ///< Words that stand where moves should be.
};

} // namespace jokenpo
