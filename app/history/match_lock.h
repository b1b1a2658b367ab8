#pragma once

#include <QLockFile>

#include <memory>

namespace jokenpo {

/// Marks a match as being played by this window, until the claim or the process ends.
class MatchLock
{
public:
    MatchLock(const QString &historyPath, const QString &matchId);

    /// False only if another claim holds the match. Where no mark can be left, nothing is being
    /// saved either.
    bool take();

private:
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace jokenpo
