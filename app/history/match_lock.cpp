#include "history/match_lock.h"

#include "history/stored_match.h"

#include <QDir>

using namespace Qt::StringLiterals;

namespace jokenpo {

MatchLock::MatchLock(const QString &historyPath, const QString &matchId)
    // An imported id may hold anything, so it is not used as a file's name.
    : m_lock(std::make_unique<QLockFile>(
          QFileInfo(historyPath)
              .dir()
              .filePath(u"playing-%1.lock"_s.arg(idFromContent(matchId.toUtf8())))))
{
    m_lock->setStaleLockTime(0);
}

bool MatchLock::take()
{
    if (m_lock->isLocked())
        return true;
    QDir().mkpath(QFileInfo(m_lock->fileName()).path());
    return m_lock->tryLock() || m_lock->error() != QLockFile::LockFailedError;
}

} // namespace jokenpo
