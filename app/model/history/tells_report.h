#pragma once

#include "analysis/tells.h"
#include "model/history/history_model.h"

#include <QCoreApplication>

namespace jokenpo {

/// One player's moves, and the tells in them.
class TellsReport
{
    Q_DECLARE_TR_FUNCTIONS(TellsReport)

public:
    /// One for each person in the match, or for each bot if it had no person.
    static std::vector<TellsReport> ofMatch(const MatchConfig &config, const Match &match);

    /// One for each variant that the player has played. Throws HistoryError.
    static std::vector<TellsReport> ofPlayer(HistoryModel &history,
                                             const HistoryModel::PlayerKey &player);

    [[nodiscard]] const MoveLog &log() const { return m_log; }
    [[nodiscard]] const std::vector<Tell> &tells() const { return m_tells; }

    /// "you" or a name.
    [[nodiscard]] QString subject() const;
    [[nodiscard]] QString title() const;

    /// What tells it from the others that were made with it.
    [[nodiscard]] QString label() const;

private:
    TellsReport(MatchConfig config, Seat seat, MoveLog log, double risk);

    [[nodiscard]] bool isYou() const;

    MatchConfig m_config;
    Seat m_seat;
    MoveLog m_log;
    std::vector<Tell> m_tells;
    bool m_coversAllMatches = false;
};

} // namespace jokenpo
