#pragma once

#include "model/history/history_index.h"

namespace jokenpo {

/// What the history says about one player. Assisted matches are left out.
struct PlayerStats
{
    struct Record
    {
        QString opponentId;
        int won = 0; ///< Finished matches, like the next two.
        int drawn = 0;
        int lost = 0;
        qint64 roundsWon = 0; ///< In unfinished matches too.
        qint64 roundsLost = 0;
    };

    /// How well the Mind Reader guesses the player's moves in some consecutive matches.
    struct Period
    {
        QDateTime start;
        int rounds = 0;
        double guessed = 0;
        double chance = 0;
    };

    /// It reads moves from the store, so it belongs in a Task.
    static PlayerStats of(std::span<const HistoryIndex::Appearance> appearances, HistoryStore store,
                          const Progress &progress);

    std::vector<Record> records;        ///< One for each opponent, the most played first.
    std::vector<Period> predictability; ///< At most 24, each judged by its first 300 rounds.
    QStringList damaged;                ///< As HistoryStore::visit() returns them.
};

} // namespace jokenpo
