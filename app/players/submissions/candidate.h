#pragma once

#include "core/progress.h"
#include "external/bot_files.h"

#include <QDir>

namespace jokenpo {

/// A file that could be run as a bot, and what its text suggests. None of its code runs.
struct Candidate
{
    enum class Likeness : std::uint8_t {
        Part,    ///< A source file that cannot start by itself, or a library.
        Program, ///< It can start, but shows no sign of playing.
        Bot,     ///< A table, a Kaggle agent, a JanKenPon player, or it speaks the protocol.
    };

    QString file;                         ///< Relative to the folder.
    QString playerClass;                  ///< For a JanKenPon player in a jar.
    bool needsClass = false;              ///< The jar has other players too.
    ProgramKind kind = ProgramKind::None; ///< None for a table bot.
    Likeness likeness = Likeness::Program;
    bool isTest = false;
    bool playsByItself = false; ///< It is an agent or says "ready", not through a helper.
    bool isAgent = false;       ///< For Kaggle.
    bool hasMain = false;
    QStringList helpers; ///< Relative to the folder.

    /// What Submission calls it.
    [[nodiscard]] QString name() const { return needsClass ? file + u'#' + playerClass : file; }
};

/// The candidates among `files`, which are relative to `folder`, in the same order.
QList<Candidate> findCandidates(const QDir &folder, const QStringList &files,
                                const Progress &progress);

} // namespace jokenpo
