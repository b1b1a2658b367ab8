#include "history/repeated_games.h"

#include "core/move_letters.h"

#include <QtMath>

#include <cmath>
#include <ranges>
#include <unordered_set>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

struct GameText
{
    QByteArray text; ///< As namesAndMovesOf() gives it.
    QString id;      ///< Empty unless the game is stored.

    [[nodiscard]] qsizetype rounds() const { return (text.size() - text.lastIndexOf('\n')) / 2; }
};

using GameTexts = std::vector<GameText>;

QByteArray namesText(const QString &one, const QString &two)
{
    return one.toUtf8() + '\n' + two.toUtf8() + '\n';
}

/// In the order in which they were imported. A match that was played here has a seed.
GameTexts importedGames(Connection &connection, const Progress &progress)
{
    GameTexts games;
    QSqlQuery &row = connection.run(
        u"SELECT id, name1, name2, letters FROM matches JOIN moves ON number = match "
        "WHERE seed IS NULL ORDER BY number, first"_s);
    while (row.next()) {
        progress.report(0, 1);
        if (const QString id = row.value(0).toString(); games.empty() || games.back().id != id)
            games.push_back({namesText(row.value(1).toString(), row.value(2).toString()), id});
        games.back().text += row.value(3).toByteArray();
    }
    return games;
}

/// Those of `games` that have no exact copy of their own among `others`, sorted by text.
std::vector<GameText *> unpairedIn(GameTexts &games, const GameTexts &others)
{
    QHash<QByteArray, int> copies;
    for (const GameText &other : others)
        ++copies[other.text];
    std::vector<GameText *> unpaired;
    for (GameText &game : games) {
        if (copies[game.text]-- <= 0)
            unpaired.push_back(&game);
    }
    std::ranges::sort(unpaired, {}, &GameText::text);
    return unpaired;
}

/// The longest of the sorted texts that `text` begins with. It is `text` itself if there is none,
/// or if one of them begins with all of `text`.
QByteArray sharedPart(const QByteArray &text, const std::vector<GameText *> &sorted)
{
    auto next = std::ranges::lower_bound(sorted, text, {}, &GameText::text);
    if (next != sorted.end() && (*next)->text.startsWith(text))
        return text;
    while (next != sorted.begin()) {
        const QByteArray &before = (*std::prev(next))->text;
        if (text.startsWith(before))
            return before;
        const QByteArray common =
            text.first(std::ranges::mismatch(text, before).in1 - text.begin());
        next = std::ranges::upper_bound(sorted, common, {}, &GameText::text);
    }
    return text;
}

/// Cuts each game that may be a longer copy of one on the other side, so that the two are equal.
void cutLongerCopies(GameTexts &incoming, GameTexts &stored, const Progress &progress)
{
    const std::array unpaired{unpairedIn(incoming, stored), unpairedIn(stored, incoming)};
    std::vector<std::pair<GameText *, QByteArray>> cuts;
    for (const std::size_t side : {0, 1}) {
        for (GameText *game : unpaired[side]) {
            progress.report(0, 1);
            cuts.emplace_back(game, sharedPart(game->text, unpaired[1 - side]));
        }
    }
    for (const auto &[game, text] : cuts)
        game->text = text;
}

/// Visits the shortest run of at least `rounds` rounds that starts at each game, and the one that
/// ends at it. `visit` gets the run's hash, and its first and last game.
void forEachRun(const GameTexts &games, int rounds, const auto &visit)
{
    for (const qsizetype step : {1, -1}) {
        for (qsizetype start = 0; start < std::ssize(games); ++start) {
            std::size_t hash = qHash(step);
            qsizetype length = 0;
            for (qsizetype end = start; end >= 0 && end < std::ssize(games); end += step) {
                hash = qHashMulti(0, hash, games[end].text);
                length += games[end].rounds();
                if (length >= rounds) {
                    visit(hash, std::min(start, end), std::max(start, end));
                    break;
                }
            }
        }
    }
}

/// Which of the incoming games lie in a run of at least `rounds` rounds that is also stored.
std::vector<bool> inSharedRuns(const GameTexts &incoming, const GameTexts &stored, int rounds)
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

QByteArray namesAndMovesOf(const StoredMatch &stored)
{
    const auto &[one, two] = stored.info.players.values;
    return namesText(one.name(), two.name())
           + QByteArray::fromStdString(lettersOf(stored.match.rounds()));
}

QStringList findStoredCopies(Connection &connection, std::span<const StoredMatch> matches,
                             const Progress &progress)
{
    GameTexts incoming;
    std::vector<qsizetype> places;
    for (qsizetype place = 0; place < std::ssize(matches); ++place) {
        progress.report(0, 1);
        if (matches[place].info.id.isEmpty()) {
            incoming.push_back({namesAndMovesOf(matches[place])});
            places.push_back(place);
        }
    }
    QStringList copyIds(std::ssize(matches));
    GameTexts stored = incoming.empty() ? GameTexts() : importedGames(connection, progress);
    if (stored.empty())
        return copyIds;
    cutLongerCopies(incoming, stored, progress);

    // Shorter runs count only in a file that is mostly made of them, and so is plainly a copy.
    std::vector<bool> isShared = inSharedRuns(incoming, stored, roundsBeyondChance(stored.size()));
    if (2 * std::ranges::count(isShared, true) <= std::ssize(incoming))
        isShared = inSharedRuns(incoming, stored, roundsToBeUnique);

    // A stored game stands for one incoming game, even if the file has several that are alike.
    QMultiHash<QByteArray, QString> unclaimed; // It gives back the last one inserted first.
    for (const auto &game : std::views::reverse(stored))
        unclaimed.insert(game.text, game.id);
    for (std::size_t index = 0; index < incoming.size(); ++index) {
        if (isShared[index])
            copyIds[places[index]] = unclaimed.take(incoming[index].text);
    }
    return copyIds;
}

} // namespace jokenpo
