#include "model/tournament_shelf.h"

namespace jokenpo {

TournamentShelf::TournamentShelf(Tournament &tournament, Saver &saver, QObject *parent)
    : QObject(parent)
    , m_tournament(tournament)
    , m_saver(saver)
{
    connect(&tournament, &Tournament::stateChanged, this, &TournamentShelf::onStateChanged);
    connect(&saver, &Saver::caughtUp, this, &TournamentShelf::changed);
}

std::vector<StoredTournament> TournamentShelf::list()
{
    try {
        return m_saver.store().tournaments();
    } catch (const StoreError &) {
        return {};
    }
}

QString TournamentShelf::open(const QString &id)
{
    if (m_tournament.isUnderWay())
        return {};
    try {
        std::optional<Archive> archive = Archive::fromBytes(m_saver.store().tournamentContent(id));
        if (!archive)
            return tr("That tournament has been deleted, or is damaged.");
        m_currentId = id;
        m_tournament.restore(std::move(*archive));
        return {};
    } catch (const StoreError &error) {
        return error.message();
    }
}

QString TournamentShelf::removeCurrent()
{
    if (m_tournament.isUnderWay())
        return {};
    try {
        m_saver.store().removeTournament(m_currentId);
        m_tournament.restore({});
        return {};
    } catch (const StoreError &error) {
        return error.message();
    }
}

void TournamentShelf::onStateChanged()
{
    if (m_tournament.state() != Tournament::State::Complete) {
        m_currentId.clear();
    } else if (m_currentId.isEmpty()) {
        m_currentId = MatchInfo::newId();
        const StoredTournament stored{m_currentId, QDateTime::currentDateTime(),
                                      m_tournament.plan().size(), m_tournament.archive().toBytes()};
        m_saver.submit(m_currentId,
                       [stored](HistoryStore &store) { store.saveTournament(stored); });
    }
    emit changed();
}

} // namespace jokenpo
