#pragma once

#include "players/submissions/candidate.h"

#include <QMap>
#include <QSet>

namespace jokenpo {

/// The candidates with the best claim to be the bot. One is a clear choice. `hashes` has the hash
/// of each file's contents, so that copies count once. `starters` are the files that most of the
/// class has, which lose to any of the student's own.
QList<Candidate> rivalsAmong(QList<Candidate> candidates, const QMap<QString, QByteArray> &hashes,
                             const QSet<QString> &starters = {});

/// Whether another of `candidates` uses this one as a part of itself.
bool isHelperAmong(const Candidate &candidate, const QList<Candidate> &candidates);

} // namespace jokenpo
