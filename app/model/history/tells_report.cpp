#include "model/history/tells_report.h"

#include "model/history/history_text.h"
#include "model/task.h"
#include "text/tells_text.h"

namespace jokenpo {

TellsReport::TellsReport(Players players, Seat seat, MoveLog log, double risk)
    : m_players(std::move(players))
    , m_seat(seat)
    , m_log(shareLarge(std::move(log)))
    , m_tells(findTells(*m_log, risk))
{
}

std::vector<TellsReport> TellsReport::ofMatch(const Players &players, const Match &match)
{
    std::vector<TellsReport> all;
    for (const Seat seat : bothSeats) {
        if (players.soloSeat() == opponentOf(seat))
            continue;
        MoveLog log(match.rules().variant);
        addGame(log, match, seat);
        all.emplace_back(players, seat, std::move(log));
    }
    return all;
}

std::vector<TellsReport>
TellsReport::ofPlayer(std::span<const HistoryIndex::Appearance> appearances, HistoryStore store,
                      const Progress &progress)
{
    QStringList ids;
    QList<Seat> seats;
    for (const auto &[match, seat] : appearances) {
        if (!isChallengeKey(match->info.challenge)) {
            ids << match->info.id;
            seats << seat;
        }
    }

    if (ids.isEmpty() && !appearances.empty())
        throw Error{tr("Challenges do not count for tells, because they force habits on the "
                       "player. Play an ordinary match first.")};

    std::vector<MoveLog> logs{MoveLog(Variant::Classic), MoveLog(Variant::Spock)};
    const auto add = [&](const StoredMatch &stored, qsizetype index) {
        addGame(logs[static_cast<std::size_t>(stored.match.rules().variant)], stored.match,
                seats[index]);
    };
    const QString warning = HistoryText::damaged(store.visit(ids, add, progress));
    std::erase_if(logs, [](const MoveLog &log) { return log.rounds() == 0; });
    if (logs.empty())
        throw Error{warning.isEmpty() ? HistoryStore::tr("That match is no longer in the history.")
                                      : warning};
    std::ranges::stable_sort(logs, std::greater{}, &MoveLog::rounds);

    std::vector<TellsReport> all;
    const auto &[latest, seat] = appearances.back();
    for (MoveLog &log : logs) {
        all.emplace_back(latest->info.players, seat, std::move(log),
                         riskOfFalseTell / static_cast<double>(logs.size()));
        all.back().m_warning = warning;
        all.back().m_coversAllMatches = true;
    }
    return all;
}

QString TellsReport::subject() const
{
    return m_players.isYou(m_seat) ? TellsText::you() : m_players.nameOf(m_seat);
}

QString TellsReport::title() const
{
    return m_players.isYou(m_seat) ? tr("Your tells") : tr("The tells of %1").arg(subject());
}

QString TellsReport::caption() const
{
    return m_coversAllMatches ? HistoryText::rules({m_log->variant()}) : m_players.nameOf(m_seat);
}

} // namespace jokenpo
