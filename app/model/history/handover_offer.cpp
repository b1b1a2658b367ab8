#include "model/history/handover_offer.h"

namespace jokenpo {

HandoverOffer::HandoverOffer(const PlaySession &session, PlayerRecords &people, QObject *parent)
    : QObject(parent)
    , m_session(session)
    , m_people(people)
{
    connect(&session, &PlaySession::started, this, &HandoverOffer::onStarted);
}

void HandoverOffer::accept()
{
    if (m_offer)
        m_people.handOver(m_offer->name, m_offer->matches);
    setOffer(std::nullopt);
}

void HandoverOffer::decline()
{
    if (m_offer)
        m_people.declineHandover(m_offer->matches);
    setOffer(std::nullopt);
}

void HandoverOffer::followName()
{
    const std::optional<QString> name = soloName();
    const bool wasYou = std::exchange(m_wasYou, name == QString());
    if (!name || name->isEmpty())
        setOffer(std::nullopt);
    else if (m_offer)
        setOffer(MatchHandover{*name, m_offer->matches});
    else if (const int matches = wasYou ? m_people.matchesToHandOver() : 0; matches > 0)
        setOffer(MatchHandover{*name, matches});
}

void HandoverOffer::onStarted()
{
    m_wasYou = soloName() == QString();
    if (m_offer && m_offer->name != soloName())
        setOffer(std::nullopt);
}

void HandoverOffer::setOffer(const std::optional<MatchHandover> &offer)
{
    if (m_offer == offer)
        return;
    m_offer = offer;
    emit changed();
}

std::optional<QString> HandoverOffer::soloName() const
{
    const Players &players = m_session.config().players;
    const std::optional<Seat> person = players.soloSeat();
    return person ? std::optional(players[*person].name()) : std::nullopt;
}

} // namespace jokenpo
