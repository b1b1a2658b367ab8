#include "model/career.h"

#include "analysis/forecast_quality.h"

#include <algorithm>

namespace jokenpo {

Career::Career(History &history, const History::PlayerKey &player)
    : m_store(history.store())
    , m_appearances(history.appearancesOf(player))
{
}

std::vector<Career::Record> Career::records() const
{
    QMap<History::PlayerKey, Record> byOpponent;
    for (const auto &[match, seat] : m_appearances) {
        if (match->info.isAssisted)
            continue;
        const History::PlayerKey opponent = History::keyOf(match->info, opponentOf(seat));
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

std::vector<Career::Period> Career::predictability() const
{
    constexpr qint64 mostPeriods = 24;
    constexpr qint64 leastRounds = 20;
    std::vector<History::Appearance> fair;
    qint64 total = 0;
    for (const History::Appearance &appearance : m_appearances) {
        if (!appearance.match->info.isAssisted) {
            fair.push_back(appearance);
            total += appearance.match->rounds;
        }
    }

    std::vector<Period> periods;
    const qint64 wanted = std::max(leastRounds, total / mostPeriods + 1);
    auto first = fair.begin();
    qint64 rounds = 0;
    for (auto next = first; next != fair.end();) {
        rounds += next->match->rounds;
        if (++next == fair.end() ? rounds >= leastRounds : rounds >= wanted) {
            periods.push_back(assessPeriod({first, next}));
            first = next;
            rounds = 0;
        }
    }
    return periods;
}

std::vector<MoveLog> Career::moveLogs() const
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

Career::Period Career::assessPeriod(std::span<const History::Appearance> matches) const
{
    constexpr qint64 sampleRounds = 300;
    ForecastQuality quality;
    for (const History::Appearance &appearance : matches) {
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
