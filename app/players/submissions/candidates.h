#pragma once

#include "core/progress.h"
#include "players/submission.h"

#include <QFileInfo>

namespace jokenpo {

/// Whether it is a table, or a program that can start.
bool couldBeBot(const QFileInfo &file);

/// Lists the `files` of a submission that could be run as a bot, with their fingerprints. None of
/// them runs here.
void listCandidates(Submission &submission, const QStringList &files, const Progress &progress);

/// Marks as starters the candidates that Jokenpo ships, and those that more than half of the class
/// has, if somebody has work of their own beside them.
void markStarters(QList<Submission> &submissions);

/// Those of `files`, which are relative to `folder`, that another of them imports or includes.
QSet<QString> importedAmong(const QString &folder, const QStringList &files,
                            const Progress &progress);

} // namespace jokenpo
