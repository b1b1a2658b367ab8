#include "model/tournament/saved_tournaments.h"

namespace jokenpo {

SavedTournaments::SavedTournaments(TournamentModel &tournament, HistoryWriter &writer,
                                   QObject *parent)
    : QObject(parent)
    , m_tournament(tournament)
    , m_writer(writer)
{
    connect(&tournament, &TournamentModel::stateChanged, this, &SavedTournaments::onStateChanged);
    connect(&writer, &HistoryWriter::caughtUp, this, &SavedTournaments::changed);
}

std::vector<StoredTournament> SavedTournaments::list()
{
    try {
        return m_writer.store().tournaments();
    } catch (const HistoryError &) {
        return {};
    }
}

QString SavedTournaments::open(const QString &id)
{
    if (m_tournament.isUnderWay())
        return {};
    try {
        std::optional<Archive> archive = Archive::fromBytes(m_writer.store().tournamentContent(id));
        if (!archive)
            return tr("That tournament has been deleted, or is damaged.");
        m_currentId = id;
        m_tournament.restore(std::move(*archive));
        return {};
    } catch (const Error &error) {
        return error.message;
    }
}

QString SavedTournaments::removeCurrent()
{
    if (m_tournament.isUnderWay())
        return {};
    try {
        m_writer.store().removeTournament(m_currentId);
        m_tournament.restore({});
        return {};
    } catch (const Error &error) {
        return error.message;
    }
}

void SavedTournaments::onStateChanged()
{
    if (m_tournament.state() != TournamentModel::State::Complete) {
        m_currentId.clear();
    } else if (m_currentId.isEmpty()) {
        m_currentId = MatchInfo::newId();
        const StoredTournament stored{m_currentId, QDateTime::currentDateTime(),
                                      m_tournament.plan().size(), m_tournament.archive().toBytes()};
        m_writer.submit(m_currentId,
                        [stored](HistoryStore &store) { store.saveTournament(stored); });
    }
    emit changed();
}

} // namespace jokenpo
