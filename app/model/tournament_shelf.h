#pragma once

#include "model/saver.h"
#include "model/tournament.h"

namespace jokenpo {

/// Stores each tournament that the window finishes, and brings old ones back.
class TournamentShelf : public QObject
{
    Q_OBJECT

public:
    TournamentShelf(Tournament &tournament, Saver &saver, QObject *parent = nullptr);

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

    Tournament &m_tournament;
    Saver &m_saver;
    QString m_currentId;
};

} // namespace jokenpo
