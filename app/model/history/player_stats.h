#pragma once

#include "analysis/move_log.h"
#include "model/history/history_model.h"

namespace jokenpo {

/// What the history says about one player. Calls that read moves may throw HistoryError.
class PlayerStats
{
public:
    struct Record
    {
        HistoryModel::PlayerKey opponent;
        int won = 0; ///< Finished matches, like the next two.
        int drawn = 0;
        int lost = 0;
        qint64 roundsWon = 0; ///< In unfinished matches too.
        qint64 roundsLost = 0;
    };

    /// How well the Mind Reader guesses the player's moves in a stretch of their matches.
    struct Period
    {
        QDateTime start;
        int rounds = 0;
        double guessed = 0;
        double chance = 0;
    };

    PlayerStats(HistoryModel &history, const HistoryModel::PlayerKey &player);

    /// Against each opponent, the most played first. Assisted matches are left out.
    [[nodiscard]] std::vector<Record> records() const;

    /// The unassisted matches in order, in at most 24 periods. A long history is sampled.
    [[nodiscard]] std::vector<Period> predictability() const;

    /// Every round: a log for each variant that was played, the most played first.
    [[nodiscard]] std::vector<MoveLog> moveLogs() const;

private:
    [[nodiscard]] Period assessPeriod(std::span<const HistoryModel::Appearance> matches) const;

    HistoryStore &m_store;
    std::span<const HistoryModel::Appearance> m_appearances;
};

} // namespace jokenpo
