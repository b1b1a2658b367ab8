#include "model/recorder.h"

namespace jokenpo {

Recorder::Recorder(const PlaySession &session, Saver &saver, QObject *parent)
    : QObject(parent)
    , m_session(session)
    , m_saver(saver)
{
    connect(&session, &PlaySession::advanced, this, &Recorder::save);
    connect(&session, &PlaySession::relabelled, this, &Recorder::save);
}

Recorder::~Recorder()
{
    const QSignalBlocker nobodyIsListening(m_saver);
    m_saver.flush();
}

void Recorder::leave()
{
    // A waiting job reads the session's match, which is about to go.
    if (m_saver.isWaiting(m_info.id) || m_session.isInProgress()) {
        m_info.isOpen = false;
        m_saver.submit(m_info.id, [info = m_info, match = m_session.match()](HistoryStore &store) {
            store.save(info, match);
        });
    }
    m_info = {};
    m_claim.reset();
    m_isClosed = false;
}

void Recorder::adopt(const MatchInfo &info, MatchClaim claim)
{
    m_info = info;
    m_info.isOpen = true;
    m_claim = std::move(claim);
}

void Recorder::save()
{
    // A name that is typed after the end is the next player's.
    if (m_session.match().roundCount() == 0 || m_isClosed)
        return;
    m_isClosed = m_session.match().isOver();
    if (m_info.id.isEmpty()) {
        m_info = {
            .id = MatchInfo::newId(), .started = QDateTime::currentDateTimeUtc(), .isOpen = true};
        m_claim.emplace(m_saver.store().path(), m_info.id);
    }
    const MatchConfig &config = m_session.config();
    m_info.warmUp = config.warmUp;
    m_info.seed = m_session.seed();
    m_info.isAssisted = m_session.isAssisted();
    for (const Seat seat : bothSeats) {
        const Player &player = config.players[seat];
        m_info.players[seat] = {config.isPerson(seat) ? player.name : player.botName,
                                player.botRef().toText(), Fault::toText(m_session.faults()[seat])};
    }

    m_saver.submit(m_info.id, [this](HistoryStore &store) {
        if (m_claim)
            m_claim->take();
        store.save(m_info, m_session.match());
        if (m_isClosed)
            m_claim.reset();
    });
}

} // namespace jokenpo
