#include "history/match_lock.h"

#include "history/stored_match.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace jokenpo {

MatchLock::MatchLock(const QString &historyPath, const QString &matchId)
    // An imported id may hold anything, so it is not used as a file's name.
    : m_file(std::make_unique<QLockFile>(
          QFileInfo(historyPath)
              .dir()
              .filePath(u"playing-%1.lock"_s.arg(idFromContent(matchId.toUtf8())))))
{
    // Whether another computer's window still runs cannot be known, so its lock expires. If it does
    // still run, HistoryStore::save() keeps the two continuations apart. A lock whose window runs
    // on this computer cannot be removed at any age.
    m_file->setStaleLockTime(std::chrono::hours(1));
}

bool MatchLock::tryLock()
{
    if (m_file->isLocked())
        return true;
    QDir().mkpath(QFileInfo(m_file->fileName()).path());
    return m_file->tryLock() || m_file->error() != QLockFile::LockFailedError;
}

} // namespace jokenpo
