#include "history/history_store.h"
#include "history/match_queries.h"
#include "history/repeated_games.h"

#include "core/move_letters.h"

#include <algorithm>

namespace jokenpo {
namespace {

bool hasRoundsOf(const Match &whole, const Match &part)
{
    return std::ranges::mismatch(whole.rounds(), part.rounds(), {}, &Round::moves, &Round::moves)
               .in2
           == part.rounds().end();
}

/// Whether `longer` may replace the stored match. An import marks a game with no settings as
/// finished without knowing that it was, so such a game can grow too.
bool canExtend(const StoredMatch &stored, const Match &longer)
{
    const bool isBareGame = !stored.info.seed && stored.match.rules().length == Length::Free;
    return (isBareGame || !stored.match.isOver()) && !stored.info.isOpen
           && hasRoundsOf(longer, stored.match);
}

/// Gives ids to the matches of a file that have none, so that importing it again adds nothing.
class Fingerprints
{
public:
    QString of(const StoredMatch &stored)
    {
        // A short game's id also depends on the games before it in the file.
        const QString alone = idFromContent(namesAndMovesOf(stored));
        const QString before = stored.match.roundCount() < roundsToBeUnique
                                   ? m_last
                                   : QString::number(m_seen[alone]++);
        return m_last = idFromContent((alone + before).toUtf8());
    }

private:
    QString m_last;
    QHash<QString, int> m_seen;
};

void mergeById(MatchQueries &table, MatchInfo info, const StoredMatch &incoming,
               HistoryStore::Merged &merged)
{
    while (const std::optional<MatchSummary> summary = table.find(info.id)) {
        const std::optional<StoredMatch> stored = table.load(*summary);
        const bool hasSameRules = stored && stored->match.rules() == incoming.match.rules();
        if (hasSameRules && hasRoundsOf(stored->match, incoming.match)) {
            ++merged.known;
            return;
        }

        table.keepForgotten(info);
        if (hasSameRules && canExtend(*stored, incoming.match))
            break;
        if (!stored && incoming.match.roundCount() >= summary->rounds) {
            table.remove(info.id);
            ++merged.repaired;
            break;
        }
        info.id = idFromContent(info.id.toUtf8()
                                + QByteArray::fromStdString(lettersOf(incoming.match.rounds())));
    }
    table.put(info, incoming.match, incoming.memory);
    ++merged.added;
}

void mergeFile(Connection &connection, std::span<const StoredMatch> matches,
               HistoryStore::Merged &merged, const Progress &progress)
{
    const QStringList copyIds = findStoredCopies(connection, matches, progress.step(0, 0.2));
    const Progress storing = progress.step(0.2, 1);
    MatchQueries table(connection);
    Fingerprints fingerprints;
    for (qsizetype index = 0; index < std::ssize(matches); ++index) {
        storing.report(index, std::ssize(matches));
        const StoredMatch &incoming = matches[index];
        MatchInfo info = incoming.info;
        if (info.id.isEmpty())
            info.id = fingerprints.of(incoming);

        // A match that is stored under the same id comes first, because it may need repair.
        const bool usesCopy = !copyIds[index].isEmpty() && !table.find(info.id);
        const std::optional<StoredMatch> copy =
            usesCopy ? table.load(copyIds[index]) : std::nullopt;
        if (copy && hasRoundsOf(copy->match, incoming.match)) {
            ++merged.known;
        } else if (copy && canExtend(*copy, incoming.match)) {
            info.id = copy->info.id;
            info.started = copy->info.started;
            table.put(info, incoming.match, incoming.memory);
            ++merged.added;
        } else {
            mergeById(table, info, incoming, merged);
        }
    }
}

} // namespace

HistoryStore::Merged HistoryStore::mergeAll(std::span<const std::vector<StoredMatch>> files,
                                            const Progress &progress)
{
    Merged merged;
    write([&](Connection &connection) {
        merged = {};
        for (const std::vector<StoredMatch> &matches : files)
            mergeFile(connection, matches, merged, progress);
    });
    return merged;
}

} // namespace jokenpo
