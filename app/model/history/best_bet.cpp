#include "model/history/best_bet.h"

namespace jokenpo {

BestBet::BestBet(const PlaySession &session, const MatchSaver &saver, HistoryWriter &writer,
                 QObject *parent)
    : QObject(parent)
    , m_session(session)
    , m_saver(saver)
    , m_writer(writer)
{
    connect(&session, &PlaySession::started, this, [this] {
        m_best.reset();
        reload();
    });
    connect(&session, &PlaySession::relabelled, this, &BestBet::reload);
}

void BestBet::reload()
{
    m_task.abandon();
    const MatchConfig &config = m_session.config();
    if (!config.isBet() || m_session.isAssisted())
        return;
    m_task.start(
        tr("Looking for your best bet…"),
        [store = m_writer.storeForTask(), person = config.players.idOf(Seat::One),
         variant = config.rules.variant, current = m_saver.matchId()](const Progress &) {
            std::optional<int> best;
            HistoryStore(store).readPeople(
                [&](PeopleQueries people) { best = people.bestBet(person, variant, current); });
            return best;
        },
        [this](const Result<std::optional<int>> &best) {
            m_best = best ? *best : std::nullopt;
            emit changed();
        });
}

} // namespace jokenpo
