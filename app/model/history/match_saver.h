#pragma once

#include "history/match_lock.h"
#include "model/history/player_records.h"
#include "model/play/play_session.h"

namespace jokenpo {

/// Keeps the match being played in the history, and tells PlayerRecords of it when it ends or is
/// left.
class MatchSaver
{
public:
    MatchSaver(const PlaySession &session, HistoryWriter &writer, PlayerRecords &people);
    Q_DISABLE_COPY_MOVE(MatchSaver)
    ~MatchSaver();

    /// Call whenever the session's match changes.
    void save();

    /// Call before the session starts another match. The old one stays in the history, but the next
    /// launch does not offer to resume it.
    void leaveMatch();

    /// Call when the session has resumed this stored match.
    void continueMatch(const MatchInfo &info, MatchLock lock);

    /// Sets the count of forgotten rounds, which save() never lowers. A mark of another match is
    /// ignored.
    void setForgotten(const ForgottenRounds &mark);

    /// Empty until the match has a round.
    [[nodiscard]] const QString &matchId() const { return m_info.id; }

    /// The match as it was last given to the writer.
    [[nodiscard]] StoredMatch stored() const { return {m_info, m_session.match(), m_memory}; }

private:
    const PlaySession &m_session;
    HistoryWriter &m_writer;
    PlayerRecords &m_people;
    MatchInfo m_info;
    MatchMemory m_memory;
    std::optional<MatchLock> m_lock;
    bool m_hasSavedEnd = false;
};

} // namespace jokenpo
