#include "model/history/player_stats.h"

#include "analysis/forecast_quality.h"

namespace jokenpo {

namespace {

using Appearances = std::span<const HistoryIndex::Appearance>;

std::vector<PlayerStats::Record> recordsIn(Appearances appearances)
{
    QMap<QString, PlayerStats::Record> byOpponent;
    for (const auto &[match, seat] : appearances) {
        const QString opponentId = match->info.players.idOf(opponentOf(seat));
        PlayerStats::Record &record = byOpponent[opponentId];
        record.opponentId = opponentId;
        record.roundsWon += match->wins[seat];
        record.roundsLost += match->wins[opponentOf(seat)];
        const std::optional<Outcome> result = match->result;
        if (!result)
            continue;
        if (*result == Outcome::Tie)
            ++record.drawn;
        else if (winnerOf(*result) == seat)
            ++record.won;
        else
            ++record.lost;
    }
    std::vector<PlayerStats::Record> all(byOpponent.cbegin(), byOpponent.cend());
    std::ranges::stable_sort(all, std::greater{}, [](const PlayerStats::Record &record) {
        return record.roundsWon + record.roundsLost;
    });
    return all;
}

/// Splits the matches into runs with about the same number of rounds.
std::vector<Appearances> periodsIn(Appearances appearances)
{
    constexpr qint64 maxPeriods = 24;
    constexpr qint64 minRounds = 20;
    qint64 total = 0;
    for (const HistoryIndex::Appearance &appearance : appearances)
        total += appearance.match->rounds;
    const qint64 wanted = std::max(minRounds, total / maxPeriods + 1);

    std::vector<Appearances> periods;
    auto first = appearances.begin();
    qint64 rounds = 0;
    for (auto next = first; next != appearances.end();) {
        rounds += next->match->rounds;
        ++next;
        if (rounds >= (next == appearances.end() ? minRounds : wanted)) {
            periods.emplace_back(first, next);
            first = next;
            rounds = 0;
        }
    }
    return periods;
}

void addPeriod(PlayerStats &stats, Appearances period, HistoryStore &store)
{
    constexpr qint64 sampleRounds = 300;
    QStringList ids;
    QHash<QString, Seat> seats;
    for (qint64 rounds = 0; const auto &[match, seat] : period) {
        if (rounds >= sampleRounds)
            break;
        rounds += match->rounds;
        ids << match->info.id;
        seats.insert(match->info.id, seat);
    }

    ForecastQuality quality;
    stats.damaged << store.visit(ids, [&](const StoredMatch &stored) {
        const Seat seat = seats.value(stored.info.id);
        const std::span<const Round> rounds = stored.match.rounds();
        RecordedGame game{stored.match.rules().variant};
        for (const Round &round :
             rounds.first(std::min<qint64>(std::ssize(rounds), sampleRounds - quality.rounds())))
            game.rounds.push_back({round.moves[seat], round.moves[opponentOf(seat)]});
        assess(game, *findBot(mindReaderId)->create({game.variant}), quality);
    });
    if (quality.rounds() > 0) {
        stats.predictability.push_back({period.front().match->info.started,
                                        static_cast<int>(quality.rounds()),
                                        quality.rightGuesses().value, quality.chanceGuesses()});
    }
}

} // namespace

PlayerStats PlayerStats::of(Appearances appearances, HistoryStore store, const Progress &progress)
{
    std::vector<HistoryIndex::Appearance> unassisted;
    std::ranges::copy_if(appearances, std::back_inserter(unassisted),
                         [](const auto &appearance) { return !appearance.match->info.isAssisted; });

    PlayerStats stats{recordsIn(unassisted)};
    const std::vector<Appearances> periods = periodsIn(unassisted);
    for (int done = 0; const Appearances period : periods) {
        progress.report(done++, std::ssize(periods));
        addPeriod(stats, period, store);
    }
    return stats;
}

} // namespace jokenpo
