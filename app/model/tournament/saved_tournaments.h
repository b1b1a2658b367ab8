#pragma once

#include "model/history/history_writer.h"
#include "model/tournament/tournament_model.h"

namespace jokenpo {

/// Stores each tournament that the window finishes, and brings old ones back.
class SavedTournaments : public QObject
{
    Q_OBJECT

public:
    SavedTournaments(TournamentModel &tournament, HistoryWriter &writer, QObject *parent = nullptr);

    /// The latest first; empty if the history cannot be read.
    [[nodiscard]] std::vector<StoredTournament> list();

    /// The one on show; empty if that one is not stored.
    [[nodiscard]] const QString &currentId() const { return m_currentId; }

    /// Each returns what went wrong, or nothing. While a tournament is under way they do nothing.
    [[nodiscard]] QString open(const QString &id);
    [[nodiscard]] QString removeCurrent();

signals:
    void changed();

private:
    void onStateChanged();

    TournamentModel &m_tournament;
    HistoryWriter &m_writer;
    QString m_currentId;
};

} // namespace jokenpo
