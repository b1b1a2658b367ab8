#pragma once

#include "model/play_session.h"
#include "model/saver.h"
#include "storage/match_claim.h"

namespace jokenpo {

/// Keeps the match being played in the history. It must be connected to the session ahead of all
/// that shows rounds, so that each is saved first.
class Recorder : public QObject
{
    Q_OBJECT

public:
    Recorder(const PlaySession &session, Saver &saver, QObject *parent = nullptr);
    ~Recorder() override;

    /// Call before the session starts another match. The one that it leaves stays in the history,
    /// but is no longer offered at launch.
    void leave();

    /// Call once the session has resumed this match.
    void adopt(const MatchInfo &info, MatchClaim claim);

    /// It does this by itself whenever the match changes.
    void save();

    /// Empty until the match has a round.
    [[nodiscard]] const QString &matchId() const { return m_info.id; }

private:
    const PlaySession &m_session;
    Saver &m_saver;
    MatchInfo m_info;
    std::optional<MatchClaim> m_claim;
    bool m_isClosed = false;
};

} // namespace jokenpo
