#pragma once

#include <QLockFile>

#include <memory>

namespace jokenpo {

/// Marks a match as being played by this window, until the lock is destroyed or the process ends.
class MatchLock
{
public:
    MatchLock(const QString &historyPath, const QString &matchId);

    /// False only if another window holds the match. If no lock file can be made it returns true,
    /// because then nothing can be saved either.
    bool tryLock();

private:
    std::unique_ptr<QLockFile> m_file;
};

} // namespace jokenpo
