#include "model/history/player_stats.h"

#include "analysis/forecast_quality.h"

#include <algorithm>

namespace jokenpo {

PlayerStats::PlayerStats(HistoryModel &history, const HistoryModel::PlayerKey &player)
    : m_store(history.store())
    , m_appearances(history.appearancesOf(player))
{
}

std::vector<PlayerStats::Record> PlayerStats::records() const
{
    QMap<HistoryModel::PlayerKey, Record> byOpponent;
    for (const auto &[match, seat] : m_appearances) {
        if (match->info.isAssisted)
            continue;
        const HistoryModel::PlayerKey opponent = HistoryModel::keyOf(match->info, opponentOf(seat));
        Record &record = byOpponent[opponent];
        record.opponent = opponent;
        record.roundsWon += match->wins[seat];
        record.roundsLost += match->wins[opponentOf(seat)];
        if (const std::optional<Outcome> result = match->result; result == Outcome::Tie)
            ++record.drawn;
        else if (result)
            ++(winnerOf(*result) == seat ? record.won : record.lost);
    }
    std::vector<Record> all(byOpponent.cbegin(), byOpponent.cend());
    std::ranges::stable_sort(all, std::greater{}, [](const Record &record) {
        return record.roundsWon + record.roundsLost;
    });
    return all;
}

std::vector<PlayerStats::Period> PlayerStats::predictability() const
{
    constexpr qint64 maxPeriods = 24;
    constexpr qint64 minRounds = 20;
    std::vector<HistoryModel::Appearance> fair;
    qint64 total = 0;
    for (const HistoryModel::Appearance &appearance : m_appearances) {
        if (!appearance.match->info.isAssisted) {
            fair.push_back(appearance);
            total += appearance.match->rounds;
        }
    }

    std::vector<Period> periods;
    const qint64 wanted = std::max(minRounds, total / maxPeriods + 1);
    auto first = fair.begin();
    qint64 rounds = 0;
    for (auto next = first; next != fair.end();) {
        rounds += next->match->rounds;
        if (++next == fair.end() ? rounds >= minRounds : rounds >= wanted) {
            periods.push_back(assessPeriod({first, next}));
            first = next;
            rounds = 0;
        }
    }
    return periods;
}

std::vector<MoveLog> PlayerStats::moveLogs() const
{
    QStringList ids;
    QMultiHash<QString, Seat> seats;
    for (const auto &[match, seat] : m_appearances) {
        if (!seats.contains(match->info.id))
            ids << match->info.id;
        seats.insert(match->info.id, seat);
    }
    std::vector<MoveLog> logs{MoveLog(Variant::Classic), MoveLog(Variant::Spock)};
    m_store.visit(ids, [&](const StoredMatch &stored) {
        for (const Seat seat : seats.values(stored.info.id))
            addGame(logs[static_cast<std::size_t>(stored.match.rules().variant)], stored.match,
                    seat);
    });
    std::erase_if(logs, [](const MoveLog &log) { return log.rounds() == 0; });
    std::ranges::stable_sort(logs, std::greater{}, &MoveLog::rounds);
    return logs;
}

PlayerStats::Period
PlayerStats::assessPeriod(std::span<const HistoryModel::Appearance> matches) const
{
    constexpr qint64 sampleRounds = 300;
    ForecastQuality quality;
    for (const HistoryModel::Appearance &appearance : matches) {
        if (quality.rounds() >= sampleRounds)
            break;
        m_store.visit({appearance.match->info.id}, [&](const StoredMatch &stored) {
            RecordedGame game{stored.match.rules().variant};
            const std::span<const Round> rounds = stored.match.rounds();
            for (const Round &round : rounds.first(
                     std::min<qint64>(std::ssize(rounds), sampleRounds - quality.rounds())))
                game.rounds.push_back(
                    {round.moves[appearance.seat], round.moves[opponentOf(appearance.seat)]});
            assess(game, *findBot(mindReaderId)->create({game.variant}), quality);
        });
    }
    return {matches.front().match->info.started, static_cast<int>(quality.rounds()),
            quality.rightGuesses().value, quality.blindGuesses()};
}

} // namespace jokenpo
