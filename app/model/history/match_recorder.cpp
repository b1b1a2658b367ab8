#include "model/history/match_recorder.h"

namespace jokenpo {

MatchRecorder::MatchRecorder(const PlaySession &session, HistoryWriter &writer, QObject *parent)
    : QObject(parent)
    , m_session(session)
    , m_writer(writer)
{
    connect(&session, &PlaySession::advanced, this, &MatchRecorder::save);
    connect(&session, &PlaySession::relabelled, this, &MatchRecorder::save);
}

MatchRecorder::~MatchRecorder()
{
    const QSignalBlocker nobodyIsListening(m_writer);
    m_writer.flush();
}

void MatchRecorder::leave()
{
    // A waiting job reads the session's match, which is about to go.
    if (m_writer.isWaiting(m_info.id) || m_session.isInProgress()) {
        m_info.isOpen = false;
        m_writer.submit(m_info.id, [info = m_info, match = m_session.match()](HistoryStore &store) {
            store.save(info, match);
        });
    }
    m_info = {};
    m_lock.reset();
    m_isClosed = false;
}

void MatchRecorder::adopt(const MatchInfo &info, MatchLock lock)
{
    m_info = info;
    m_info.isOpen = true;
    m_lock = std::move(lock);
}

void MatchRecorder::save()
{
    // A name that is typed after the end is the next player's.
    if (m_session.match().roundCount() == 0 || m_isClosed)
        return;
    m_isClosed = m_session.match().isOver();
    if (m_info.id.isEmpty()) {
        m_info = {
            .id = MatchInfo::newId(), .started = QDateTime::currentDateTimeUtc(), .isOpen = true};
        m_lock.emplace(m_writer.store().path(), m_info.id);
    }
    const MatchConfig &config = m_session.config();
    m_info.warmUp = config.warmUp;
    m_info.seed = m_session.seed();
    m_info.isAssisted = m_session.isAssisted();
    m_info.players = config.players;
    for (const Seat seat : bothSeats)
        m_info.forfeits[seat] = Fault::toText(m_session.faults()[seat]);

    m_writer.submit(m_info.id, [this](HistoryStore &store) {
        if (m_lock)
            m_lock->tryLock();
        store.save(m_info, m_session.match());
        if (m_isClosed)
            m_lock.reset();
    });
}

} // namespace jokenpo
