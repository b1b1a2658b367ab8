#pragma once

#include "history/match_lock.h"
#include "model/history/history_writer.h"
#include "model/play/play_session.h"

namespace jokenpo {

/// Keeps the match being played in the history. It must be connected to the session ahead of all
/// that shows rounds, so that each is saved first.
class MatchRecorder : public QObject
{
    Q_OBJECT

public:
    MatchRecorder(const PlaySession &session, HistoryWriter &writer, QObject *parent = nullptr);
    ~MatchRecorder() override;

    /// Call before the session starts another match. The one that it leaves stays in the history,
    /// but is no longer offered at launch.
    void leave();

    /// Call once the session has resumed this match.
    void adopt(const MatchInfo &info, MatchLock lock);

    /// It does this by itself whenever the match changes.
    void save();

    /// Empty until the match has a round.
    [[nodiscard]] const QString &matchId() const { return m_info.id; }

private:
    const PlaySession &m_session;
    HistoryWriter &m_writer;
    MatchInfo m_info;
    std::optional<MatchLock> m_lock;
    bool m_isClosed = false;
};

} // namespace jokenpo
