#pragma once

#include <QStringList>

namespace jokenpo {

/// Why a file cannot be read. The message is translated and names the cause.
struct GameFileError
{
    QString message;

    /// The words that stand where moves should, if saying what they mean would solve it.
    QStringList codes;
    int line = 0; ///< Of the first of them.
};

} // namespace jokenpo
