#include "model/tournament/saved_tournaments.h"

namespace jokenpo {

SavedTournaments::SavedTournaments(TournamentModel &tournament, HistoryWriter &writer,
                                   QObject *parent)
    : QObject(parent)
    , m_tournament(tournament)
    , m_writer(writer)
{
    connect(&tournament, &TournamentModel::stateChanged, this, &SavedTournaments::onStateChanged);
    connect(&tournament, &TournamentModel::started, &m_opening, &Task::abandon);
    connect(&writer, &HistoryWriter::caughtUp, this, &SavedTournaments::changed);
}

SavedTournaments::~SavedTournaments()
{
    finishSaving();
}

Result<std::vector<StoredTournament>> SavedTournaments::list()
{
    return attempt([this] { return m_writer.store().tournaments(); });
}

void SavedTournaments::open(const QString &id)
{
    if (m_tournament.isUnderWay())
        return;
    m_opening.start(
        tr("Opening the tournament…"),
        [id, store = m_writer.storeForTask()](const Progress &progress) {
            std::optional<Archive> archive =
                Archive::fromBytes(HistoryStore(store).tournamentContent(id), progress);
            if (!archive)
                throw Error{tr("That tournament has been deleted, or is damaged.")};
            return std::move(*archive);
        },
        [this, id](Result<Archive> archive) {
            if (!archive) {
                emit changed();
                emit failed(archive.error());
                return;
            }
            m_currentId = id;
            m_tournament.restore(std::move(*archive));
        });
}

Result<> SavedTournaments::removeCurrent()
{
    if (m_tournament.isUnderWay())
        return {};
    finishSaving();
    return attempt([this] {
        m_writer.store().removeTournament(m_currentId);
        m_tournament.restore({});
    });
}

void SavedTournaments::onStateChanged()
{
    if (m_tournament.state() != TournamentModel::State::Complete)
        m_currentId.clear();
    else if (m_currentId.isEmpty())
        saveCurrent();
    emit changed();
}

void SavedTournaments::saveCurrent()
{
    finishSaving();
    m_currentId = MatchInfo::newId();
    m_encoding.start(
        {},
        [id = m_currentId, archive = m_tournament.archive()](const Progress & /*progress*/) {
            return StoredTournament{id, QDateTime::currentDateTime(), archive.plan.size(),
                                    archive.toBytes()};
        },
        [this](const Result<StoredTournament> &encoded) {
            if (!encoded) {
                emit failed(encoded.error());
                return;
            }
            m_writer.submit(encoded->id, [stored = *encoded](HistoryStore &store) {
                store.saveTournament(stored);
            });
            emit changed();
        });
}

} // namespace jokenpo
