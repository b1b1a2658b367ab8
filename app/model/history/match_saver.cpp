#include "model/history/match_saver.h"

namespace jokenpo {

MatchSaver::MatchSaver(const PlaySession &session, HistoryWriter &writer, PlayerRecords &people)
    : m_session(session)
    , m_writer(writer)
    , m_people(people)
{
}

MatchSaver::~MatchSaver()
{
    // The views that listen to the writer are gone by now.
    const QSignalBlocker blocker(m_writer);
    m_writer.flush();
}

void MatchSaver::leaveMatch()
{
    // A waiting job reads the session's match, which is about to be replaced, so it gets a copy.
    if (m_writer.isWaiting(m_info.id) || m_session.isInProgress()) {
        m_info.isOpen = false;
        m_writer.submit(m_info.id, [left = stored()](HistoryStore &store) {
            store.save(left.info, left.match, left.memory);
        });
    }
    if (m_session.isInProgress())
        m_people.add(stored());
    m_info = {};
    m_memory = {};
    m_lock.reset();
    m_hasSavedEnd = false;
}

void MatchSaver::continueMatch(const MatchInfo &info, MatchLock lock)
{
    m_info = info;
    m_info.isOpen = true;
    m_lock = std::move(lock);
}

void MatchSaver::setForgotten(const ForgottenRounds &mark)
{
    if (mark.matchId == m_info.id)
        m_info.forgotten[mark.seat] = mark.rounds;
}

void MatchSaver::save()
{
    // A finished match is not saved again: a name that is typed now is meant for the next one.
    if (m_session.match().roundCount() == 0 || m_hasSavedEnd)
        return;
    m_hasSavedEnd = m_session.match().isOver();
    if (m_info.id.isEmpty()) {
        m_info = {
            .id = MatchInfo::newId(), .started = QDateTime::currentDateTimeUtc(), .isOpen = true};
        m_lock.emplace(m_writer.store().path(), m_info.id);
    }
    const MatchConfig &config = m_session.config();
    m_info.warmUp = config.warmUp;
    m_info.seed = m_session.seed();
    m_info.isAssisted = m_session.isAssisted();
    m_info.hasPeeked = m_session.hasPeeked();
    // No single revision of the bots explains a match that another revision began.
    if (m_info.revision != botRevision)
        m_info.revision = unknownRevision;
    m_info.challenge = config.challenge;
    m_info.players = config.players;
    m_memory = m_session.memory();
    if (const std::optional<Seat> person = config.players.soloSeat())
        m_info.forgotten[*person] =
            std::max(m_info.forgotten[*person], m_memory.latest().firstRound);
    for (const Seat seat : bothSeats)
        m_info.forfeits[seat] = Fault::toText(m_session.faults()[seat]);

    m_writer.submit(m_info.id, [this](HistoryStore &store) {
        if (m_lock)
            m_lock->tryLock();
        if (const QString id = store.save(m_info, m_session.match(), m_memory); id != m_info.id) {
            m_info.id = id;
            m_lock.emplace(store.path(), id).tryLock();
        }
        if (m_hasSavedEnd)
            m_lock.reset();
    });
    if (m_hasSavedEnd) {
        m_people.add(stored());
        m_writer.cacheEndedMatch(stored());
    }
}

} // namespace jokenpo
