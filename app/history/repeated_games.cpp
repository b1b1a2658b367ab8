#include "history/repeated_games.h"

#include "core/move_letters.h"

#include <QtMath>

#include <cmath>
#include <unordered_set>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

struct ShortGame
{
    std::size_t hash = 0; ///< Of its names and moves.
    int rounds = 0;

    ShortGame(const QString &one, const QString &two, const QString &letters)
        : hash(qHashMulti(0, one, two, letters))
        , rounds(static_cast<int>(letters.size() / 2))
    {
    }
};

/// In the order in which they were imported. A match that was played here has a seed.
std::vector<ShortGame> importedShortGames(Connection &connection)
{
    std::vector<ShortGame> games;
    QSqlQuery &row =
        connection.run(u"SELECT name1, name2, letters FROM matches JOIN moves ON number = match "
                       "WHERE seed IS NULL AND rounds < ? ORDER BY number"_s,
                       {roundsToBeUnique});
    while (row.next())
        games.emplace_back(row.value(0).toString(), row.value(1).toString(),
                           row.value(2).toString());
    return games;
}

/// Visits the shortest run of at least `rounds` rounds that starts at each game, and the one that
/// ends at it. `visit` gets the run's hash, and its first and last game.
void forEachRun(const std::vector<ShortGame> &games, int rounds, const auto &visit)
{
    for (const qsizetype step : {1, -1}) {
        for (qsizetype start = 0; start < std::ssize(games); ++start) {
            std::size_t hash = qHash(step);
            int length = 0;
            for (qsizetype end = start; end >= 0 && end < std::ssize(games); end += step) {
                hash = qHashMulti(0, hash, games[end].hash);
                length += games[end].rounds;
                if (length >= rounds) {
                    visit(hash, std::min(start, end), std::max(start, end));
                    break;
                }
            }
        }
    }
}

/// Which of the incoming games lie in a run of at least `rounds` rounds that is also stored.
std::vector<bool> inSharedRuns(const std::vector<ShortGame> &incoming,
                               const std::vector<ShortGame> &stored, int rounds)
{
    std::unordered_set<std::size_t> storedRuns;
    forEachRun(stored, rounds,
               [&](std::size_t hash, qsizetype, qsizetype) { storedRuns.insert(hash); });
    std::vector<bool> isShared(incoming.size());
    forEachRun(incoming, rounds, [&](std::size_t hash, qsizetype first, qsizetype last) {
        if (storedRuns.contains(hash))
            std::fill(isShared.begin() + first, isShared.begin() + last + 1, true);
    });
    return isShared;
}

/// The length at which a run has one chance in 1,000 of being among so many games by luck. A round
/// can go in 9 ways at least.
int roundsBeyondChance(std::size_t storedGames)
{
    return qCeil(std::log(1000.0 * static_cast<double>(storedGames)) / std::log(9.0));
}

} // namespace

std::vector<bool> findRepeatedShortGames(Connection &connection,
                                         std::span<const StoredMatch> matches)
{
    std::vector<ShortGame> incoming;
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < matches.size(); ++place) {
        const auto &[info, match, memory] = matches[place];
        if (info.id.isEmpty() && match.roundCount() < roundsToBeUnique) {
            incoming.emplace_back(info.players[Seat::One].name(), info.players[Seat::Two].name(),
                                  QString::fromStdString(lettersOf(match.rounds())));
            places.push_back(place);
        }
    }
    std::vector<bool> isRepeated(matches.size());
    const std::vector<ShortGame> stored =
        incoming.empty() ? incoming : importedShortGames(connection);
    if (stored.empty())
        return isRepeated;

    // Shorter runs count only in a file that is mostly made of them, and so is plainly a copy.
    std::vector<bool> isShared = inSharedRuns(incoming, stored, roundsBeyondChance(stored.size()));
    if (2 * std::ranges::count(isShared, true) <= std::ssize(incoming))
        isShared = inSharedRuns(incoming, stored, roundsToBeUnique);

    // A stored game stands for one incoming game, even if the file has several that are alike.
    QHash<std::size_t, int> unclaimed;
    for (const ShortGame &game : stored)
        ++unclaimed[game.hash];
    for (std::size_t index = 0; index < incoming.size(); ++index)
        isRepeated[places[index]] = isShared[index] && unclaimed[incoming[index].hash]-- > 0;
    return isRepeated;
}

} // namespace jokenpo
