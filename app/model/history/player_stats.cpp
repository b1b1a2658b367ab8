#include "model/history/player_stats.h"

#include "analysis/forecast_quality.h"
#include "model/task.h"

#include <QtConcurrentMap>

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

/// The first rounds of a period, with the player in seat one.
struct PeriodSample
{
    static constexpr int maxLength = 300;

    QDateTime start;
    std::vector<RecordedGame> games;
    int rounds = 0;

    void add(const Match &match, Seat seat)
    {
        const int count = std::min(match.roundCount(), maxLength - rounds);
        games.push_back(
            gameFromSeat(seat, match.rules().variant, std::span(match.rounds()).first(count)));
        rounds += count;
    }
};

PlayerStats::Period assessSample(const PeriodSample &sample)
{
    ForecastQuality quality;
    for (const RecordedGame &game : sample.games)
        assess(game, *findBot(mindReaderId)->create({game.variant}), quality);
    return {sample.start, sample.rounds, quality.rightGuesses().value, quality.chanceGuesses()};
}

} // namespace

PlayerStats PlayerStats::of(Appearances appearances, HistoryStore store, const Progress &progress)
{
    std::vector<HistoryIndex::Appearance> unassisted;
    std::ranges::copy_if(appearances, std::back_inserter(unassisted),
                         [](const auto &appearance) { return !appearance.match->info.isAssisted; });

    std::vector<PeriodSample> samples;
    QStringList ids;
    std::vector<std::pair<std::size_t, Seat>>
        uses; // For each id, its sample and the player's seat.
    for (const Appearances period : periodsIn(unassisted)) {
        for (int rounds = 0; const auto &[match, seat] : period) {
            if (rounds >= PeriodSample::maxLength)
                break;
            rounds += match->rounds;
            ids << match->info.id;
            uses.emplace_back(samples.size(), seat);
        }
        samples.push_back({period.front().match->info.started});
    }
    const auto addToSamples = [&](const StoredMatch &stored, qsizetype index) {
        const auto &[sample, seat] = uses[index];
        samples[sample].add(stored.match, seat);
    };

    PlayerStats stats{.records = recordsIn(unassisted),
                      .damaged = store.visit(ids, addToSamples, progress)};
    std::erase_if(samples, [](const PeriodSample &sample) { return sample.rounds == 0; });
    stats.predictability =
        QtConcurrent::blockingMapped<std::vector<Period>>(&Task::pool(), samples, assessSample);
    return stats;
}

} // namespace jokenpo
