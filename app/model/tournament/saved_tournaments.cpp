#include "model/tournament/saved_tournaments.h"

namespace jokenpo {

SavedTournaments::SavedTournaments(TournamentModel &tournament, HistoryWriter &writer,
                                   QObject *parent)
    : QObject(parent)
    , m_tournament(tournament)
    , m_writer(writer)
{
    connect(&tournament, &TournamentModel::checkpointDue, this, &SavedTournaments::saveNewMatches);
    connect(&tournament, &TournamentModel::stateChanged, this, [this] {
        if (m_tournament.state() != TournamentModel::State::Running)
            saveNewMatches();
        emit changed();
    });
    connect(&tournament, &TournamentModel::rankByChanged, this, [this] {
        if (!m_currentId.isEmpty())
            save(m_tournament.snapshot());
    });
    connect(&tournament, &TournamentModel::started, this, [this] {
        m_opening.abandon();
        m_storedMatches = m_tournament.records().size();
        if (m_storedMatches == 0)
            m_currentId.clear();
    });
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

void SavedTournaments::open(const StoredTournament &stored)
{
    if (m_tournament.isUnderWay())
        return;
    m_opening.start(
        tr("Opening the tournament…"),
        [id = stored.id, store = m_writer.storeForTask()](const Progress &progress) {
            std::optional<Archive> archive =
                Archive::fromBytes(HistoryStore(store).tournamentContent(id), progress);
            if (!archive)
                throw Error{tr("That tournament has been deleted, or is damaged.")};
            return std::move(*archive);
        },
        [this, stored](Result<Archive> archive) {
            if (!archive) {
                emit changed();
                emit failed(archive.error());
                return;
            }
            m_currentId = m_lastId = stored.id;
            m_currentFinished = stored.finished;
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

void SavedTournaments::finishSaving()
{
    saveNewMatches();
    m_encoding.wait();
}

void SavedTournaments::saveNewMatches()
{
    const Archive archive = m_tournament.snapshot();
    if (archive.records.size() == m_storedMatches)
        return;
    if (m_currentId.isEmpty())
        m_currentId = m_lastId = m_tournament.hasResumed() ? m_lastId : MatchInfo::newId();
    m_currentFinished = QDateTime::currentDateTime();
    save(archive);
}

void SavedTournaments::save(const Archive &archive)
{
    // A newer copy of the same tournament takes the place of one that is still being encoded.
    if (m_encodingId != m_currentId)
        m_encoding.wait();
    m_encodingId = m_currentId;
    m_storedMatches = archive.records.size();
    m_encoding.start(
        {},
        [id = m_currentId, finished = m_currentFinished, archive](const Progress & /*progress*/) {
            return StoredTournament{id, finished, archive.plan.size(), archive.toBytes()};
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
