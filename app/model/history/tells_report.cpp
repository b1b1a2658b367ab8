#include "model/history/tells_report.h"

#include "model/history/history_text.h"
#include "model/history/player_stats.h"
#include "model/play/match_text.h"

namespace jokenpo {

TellsReport::TellsReport(MatchConfig config, Seat seat, MoveLog log, double risk)
    : m_config(std::move(config))
    , m_seat(seat)
    , m_log(std::move(log))
    , m_tells(findTells(m_log, risk))
{
}

std::vector<TellsReport> TellsReport::ofMatch(const MatchConfig &config, const Match &match)
{
    std::vector<TellsReport> all;
    for (const Seat seat : bothSeats) {
        if (config.players.soloSeat() == opponentOf(seat))
            continue;
        MoveLog log(match.rules().variant);
        addGame(log, match, seat);
        all.push_back({config, seat, std::move(log), riskOfFalseTell});
    }
    return all;
}

std::vector<TellsReport> TellsReport::ofPlayer(HistoryModel &history,
                                               const HistoryModel::PlayerKey &player)
{
    std::vector<TellsReport> all;
    std::vector<MoveLog> logs = PlayerStats(history, player).moveLogs();
    for (MoveLog &log : logs) {
        const HistoryModel::Appearance latest = history.appearancesOf(player).back();
        all.push_back({MatchConfig{latest.match->info.players}, latest.seat, std::move(log),
                       riskOfFalseTell / static_cast<double>(logs.size())});
        all.back().m_coversAllMatches = true;
    }
    return all;
}

QString TellsReport::subject() const
{
    return isYou() ? tr("you") : m_config.players.nameOf(m_seat);
}

QString TellsReport::title() const
{
    return isYou() ? tr("Your tells") : tr("The tells of %1").arg(subject());
}

QString TellsReport::label() const
{
    return m_coversAllMatches ? HistoryText::rules({m_log.variant()})
                              : m_config.players.nameOf(m_seat);
}

bool TellsReport::isYou() const
{
    return m_config.players.isYou(m_seat);
}

} // namespace jokenpo
