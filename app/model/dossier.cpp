#include "model/dossier.h"

#include "model/career.h"
#include "model/history_text.h"
#include "model/match_text.h"

namespace jokenpo {

Dossier::Dossier(MatchConfig config, Seat seat, MoveLog log, double risk)
    : m_config(std::move(config))
    , m_seat(seat)
    , m_log(std::move(log))
    , m_tells(findTells(m_log, risk))
{
}

std::vector<Dossier> Dossier::ofMatch(const MatchConfig &config, const Match &match)
{
    std::vector<Dossier> all;
    for (const Seat seat : bothSeats) {
        if (config.soloSeat() == opponentOf(seat))
            continue;
        MoveLog log(match.rules().variant);
        addGame(log, match, seat);
        all.push_back({config, seat, std::move(log), riskOfFalseTell});
    }
    return all;
}

std::vector<Dossier> Dossier::ofCareer(History &history, const History::PlayerKey &player)
{
    std::vector<Dossier> all;
    std::vector<MoveLog> logs = Career(history, player).moveLogs();
    for (MoveLog &log : logs) {
        const History::Appearance latest = history.appearancesOf(player).back();
        all.push_back({MatchConfig::of(latest.match->info, {}), latest.seat, std::move(log),
                       riskOfFalseTell / static_cast<double>(logs.size())});
        all.back().m_isCareer = true;
    }
    return all;
}

QString Dossier::subject() const
{
    return isYou() ? tr("you") : MatchText::playerName(m_config, m_seat);
}

QString Dossier::title() const
{
    return isYou() ? tr("Your tells") : tr("The tells of %1").arg(subject());
}

QString Dossier::label() const
{
    return m_isCareer ? HistoryText::rules({m_log.variant()})
                      : MatchText::playerName(m_config, m_seat);
}

bool Dossier::isYou() const
{
    return m_config.soloSeat() == m_seat && m_config.players[m_seat].name.isEmpty();
}

} // namespace jokenpo
