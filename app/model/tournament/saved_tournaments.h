#pragma once

#include "model/history/history_writer.h"
#include "model/tournament/tournament_model.h"

namespace jokenpo {

/// Stores the window's tournament as it is played, and opens stored ones.
class SavedTournaments : public QObject
{
    Q_OBJECT

public:
    SavedTournaments(TournamentModel &tournament, HistoryWriter &writer, QObject *parent = nullptr);
    ~SavedTournaments() override;

    /// The latest first.
    Result<std::vector<StoredTournament>> list();

    /// The id of the tournament that is shown; empty if that one is not stored.
    [[nodiscard]] const QString &currentId() const { return m_currentId; }

    /// Loads it in openTask(). Like removeCurrent(), it does nothing while a tournament is under
    /// way.
    void open(const StoredTournament &stored);
    Task &openTask() { return m_opening; }

    Result<> removeCurrent();

    /// Waits until the HistoryWriter has been handed every match so far.
    void finishSaving();

signals:
    void changed();
    void failed(const jokenpo::Error &error);

private:
    void saveNewMatches();
    void save(const Archive &archive);

    TournamentModel &m_tournament;
    HistoryWriter &m_writer;
    QString m_currentId;
    QString m_lastId; ///< Of the last one that was stored or opened, which a run may resume.
    QDateTime m_currentFinished;
    qsizetype m_storedMatches = 0;
    QString m_encodingId;
    Task m_opening;
    Task m_encoding;
};

} // namespace jokenpo
