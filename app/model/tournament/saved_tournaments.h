#pragma once

#include "model/history/history_writer.h"
#include "model/tournament/tournament_model.h"

namespace jokenpo {

/// Stores each tournament that the window finishes, and opens stored ones.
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

    /// Waits until the last finished tournament has been handed to the HistoryWriter.
    void finishSaving() { m_encoding.wait(); }

signals:
    void changed();
    void failed(const jokenpo::Error &error);

private:
    void onStateChanged();
    void saveCurrent();

    TournamentModel &m_tournament;
    HistoryWriter &m_writer;
    QString m_currentId;
    QDateTime m_currentFinished;
    QString m_encodingId;
    Task m_opening;
    Task m_encoding;
};

} // namespace jokenpo
