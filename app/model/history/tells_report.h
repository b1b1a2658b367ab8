#pragma once

#include "analysis/tells.h"
#include "model/history/history_index.h"

namespace jokenpo {

/// One player's moves, and the tells in them. It is cheap to copy.
class TellsReport
{
    Q_DECLARE_TR_FUNCTIONS(TellsReport)

public:
    /// `risk` is the chance that random play is given a tell.
    TellsReport(Players players, Seat seat, MoveLog log, double risk = riskOfFalseTell);

    /// One for each person in the match, or for each bot if it had no person.
    static std::vector<TellsReport> ofMatch(const Players &players, const Match &match);

    /// One for each variant in a player's matches, the most played first. It reads all their moves,
    /// so it belongs in a Task.
    static std::vector<TellsReport> ofPlayer(std::span<const HistoryIndex::Appearance> appearances,
                                             HistoryStore store, const Progress &progress);

    /// Those of the latest match in it, and the seat of the player that it is about.
    [[nodiscard]] const Players &players() const { return m_players; }
    [[nodiscard]] Seat seat() const { return m_seat; }
    [[nodiscard]] const MoveLog &log() const { return *m_log; }
    [[nodiscard]] const std::vector<Tell> &tells() const { return m_tells; }

    /// Names the damaged matches that were left out, if there are any.
    [[nodiscard]] const QString &warning() const { return m_warning; }

    /// "you" or a name.
    [[nodiscard]] QString subject() const;
    [[nodiscard]] QString title() const;

    /// Distinguishes this report from the other player's, or from the other variant's.
    [[nodiscard]] QString caption() const;

private:
    Players m_players;
    Seat m_seat;
    std::shared_ptr<const MoveLog> m_log;
    std::vector<Tell> m_tells;
    QString m_warning;
    bool m_coversAllMatches = false;
};

} // namespace jokenpo
