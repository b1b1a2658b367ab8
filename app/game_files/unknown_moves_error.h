#pragma once

#include "text/error.h"

#include <QStringList>

namespace jokenpo {

/// A game file has words where moves should be. The user can say which moves they stand for.
struct UnknownMovesError : Error
{
    QStringList codes;
    int line = 0; ///< Where the first of them is.
};

} // namespace jokenpo
