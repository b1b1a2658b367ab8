#pragma once

#include "players/player_ref.h"

#include <QCoreApplication>

namespace jokenpo {

/// The bots that a user's words stand for. Both functions throw Error if there is none.
struct BotLookup
{
    Q_DECLARE_TR_FUNCTIONS(BotLookup)

public:
    QList<PlayerRef> bots;
    QString warning; ///< Names the files in a folder that are not bots, if there are any.

    /// Reads a built-in id, an `exec:` command, a file or a folder.
    static BotLookup of(const QString &text);

    /// A folder stands for the .py, .jar and .jokenpo files and programs directly in it, sorted by
    /// name.
    static BotLookup ofPath(const QString &path);
};

} // namespace jokenpo
