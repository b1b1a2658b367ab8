#pragma once

#include "core/progress.h"
#include "players/player_ref.h"
#include "players/submissions/unknown_layout.h"

#include <QCoreApplication>

namespace jokenpo {

/// The bots that a user's words stand for. Both functions throw Error if there is none.
struct BotLookup
{
    Q_DECLARE_TR_FUNCTIONS(BotLookup)

public:
    QList<PlayerRef> bots;
    QString warning; ///< Names what was left out, if anything was.

    /// Reads a built-in id, an `exec:` command, or what ofPath() reads.
    static BotLookup of(const QString &text, const Progress &progress = {},
                        const QList<PlayerRef> &entered = {});

    /// A class's zip or a folder of students' folders gives one entry for each student. Unpacking
    /// takes time, so that belongs on a worker thread. Any other folder stands for the bots that
    /// are directly in it, sorted by name. A jar gives one bot for each JanKenPon player in it.
    /// A single file that is named after a student among `entered` is that student's submission.
    /// A student among `entered` who now hands in no bot keeps the entry that they have. `owners`
    /// answers an UnknownLayout.
    static BotLookup ofPath(const QString &path, const Progress &progress = {},
                            const QList<PlayerRef> &entered = {}, const Owners &owners = {});

    /// Whether a file or a folder is of a kind that ofPath() takes. It is quick.
    static bool accepts(const QString &path);

    static QString skippedWarning(const QStringList &names);

    /// Adds a line to `warning`.
    void warn(const QString &line) { warning += warning.isEmpty() ? line : u'\n' + line; }
};

} // namespace jokenpo
