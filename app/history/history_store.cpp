#include "history/history_store.h"

#include "core/move_letters.h"
#include "history/match_queries.h"
#include "history/repeated_games.h"
#include "platform/system.h"

#include <QLocale>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace jokenpo {

namespace {

bool startsWith(const Match &whole, const Match &part)
{
    return whole.rules() == part.rules()
           && std::ranges::mismatch(whole.rounds(), part.rounds()).in2 == part.rounds().end();
}

/// Gives ids to the matches of a file that have none, so that importing it again adds nothing.
class Fingerprints
{
public:
    QString of(const StoredMatch &stored)
    {
        QByteArray content;
        for (const PlayerRef &player : stored.info.players.values)
            content += player.name().toUtf8() + '\n';
        content += QByteArrayView(lettersOf(stored.match.rounds()));

        // A short game's id also depends on the games before it in the file.
        const QString alone = idFromContent(content);
        const QString before = stored.match.roundCount() < roundsToBeUnique
                                   ? m_last
                                   : QString::number(m_seen[alone]++);
        return m_last = idFromContent((alone + before).toUtf8());
    }

private:
    QString m_last;
    QHash<QString, int> m_seen;
};

void putIfNew(MatchQueries &table, MatchInfo info, const StoredMatch &incoming,
              HistoryStore::Merged &merged)
{
    while (const std::optional<MatchSummary> summary = table.find(info.id)) {
        const std::optional<StoredMatch> stored = table.load(*summary);
        if (stored && startsWith(stored->match, incoming.match)) {
            ++merged.known;
            return;
        }

        info.keepForgotten(summary->info);
        const bool extendsIt = stored && startsWith(incoming.match, stored->match)
                               && !stored->match.isOver() && !stored->info.isOpen;
        const bool repairsIt = !stored && incoming.match.roundCount() >= summary->rounds;
        if (repairsIt) {
            table.remove(info.id);
            ++merged.repaired;
        }
        if (extendsIt || repairsIt)
            break;
        info.id = idFromContent(info.id.toUtf8()
                                + QByteArray::fromStdString(lettersOf(incoming.match.rounds())));
    }
    table.put(info, incoming.match, incoming.memory);
    ++merged.added;
}

void mergeFile(Connection &connection, std::span<const StoredMatch> matches,
               HistoryStore::Merged &merged, const Progress &progress)
{
    const std::vector<bool> isRepeated = findRepeatedShortGames(connection, matches);
    MatchQueries table(connection);
    Fingerprints fingerprints;
    for (qsizetype index = 0; index < std::ssize(matches); ++index) {
        progress.report(index, std::ssize(matches));
        MatchInfo info = matches[index].info;
        if (info.id.isEmpty())
            info.id = fingerprints.of(matches[index]);
        // Under its own id it may still repair a damaged copy.
        if (isRepeated[index] && !table.find(info.id))
            ++merged.known;
        else
            putIfNew(table, info, matches[index], merged);
    }
}

} // namespace

HistoryStore::HistoryStore(const QString &path)
    : Database(path)
{
}

QString HistoryStore::defaultPath()
{
    return userDataFolder() + "/jokenpo/history.sqlite"_L1;
}

QString HistoryStore::save(const MatchInfo &info, const Match &match, const MatchMemory &memory)
{
    MatchInfo saved = info;
    write([&](Connection &connection) {
        while (!MatchQueries(connection).put(saved, match, memory))
            saved.id = MatchInfo::newId();
    });
    return saved.id;
}

HistoryStore::Merged HistoryStore::merge(const std::vector<StoredMatch> &matches,
                                         const Progress &progress)
{
    Merged merged;
    write([&](Connection &connection) {
        merged = {};
        mergeFile(connection, matches, merged, progress);
    });
    return merged;
}

HistoryStore::Merged HistoryStore::mergeAll(const std::vector<std::vector<StoredMatch>> &files)
{
    Merged merged;
    write([&](Connection &connection) {
        merged = {};
        for (const std::vector<StoredMatch> &matches : files)
            mergeFile(connection, matches, merged, {});
    });
    return merged;
}

void HistoryStore::stopOffering(const QString &id)
{
    write([&](Connection &connection) {
        connection.run(u"UPDATE matches SET open = 0 WHERE id = ?"_s, {id});
    });
}

void HistoryStore::remove(const QStringList &ids, const Progress &progress)
{
    write([&](Connection &connection) {
        for (qsizetype index = 0; index < ids.size(); ++index) {
            progress.report(index, ids.size());
            MatchQueries(connection).remove(ids[index]);
        }
    });
}

std::vector<MatchSummary> HistoryStore::summaries(const Progress &progress)
{
    // Read in batches, so that a throw in another window never waits long to be saved.
    constexpr int batchSize = 2000;
    std::vector<MatchSummary> all;
    qint64 highest = 0;
    read([&](Connection &connection) {
        highest = connection.value(u"SELECT max(number) FROM matches"_s).toLongLong();
    });
    for (qint64 from = highest; from > 0;) {
        progress.report(highest - from, highest);
        std::vector<MatchSummary> batch;
        qint64 next = 0;
        read([&](Connection &connection) {
            batch =
                MatchQueries(connection)
                    .select(u"WHERE number <= ? ORDER BY number DESC LIMIT ?"_s, {from, batchSize});
            next =
                connection
                    .value(
                        u"SELECT number FROM matches WHERE number <= ? ORDER BY number DESC LIMIT 1 OFFSET ?"_s,
                        {from, batchSize})
                    .toLongLong();
        });
        // A summary is large, so it pays to move each only once.
        constexpr qint64 maxReserved = 1 << 17;
        all.reserve(std::min(highest, maxReserved));
        std::ranges::move(batch, std::back_inserter(all));
        from = next;
    }

    // Sorting here is several times as quick as having SQLite sort whole rows.
    const auto startTime = [](const MatchSummary &summary) {
        return summary.info.started.toMSecsSinceEpoch();
    };
    if (!std::ranges::is_sorted(all, std::greater{}, startTime))
        std::ranges::stable_sort(all, std::greater{}, startTime);
    return all;
}

std::vector<MatchSummary> HistoryStore::openMatches()
{
    std::vector<MatchSummary> found;
    read([&](Connection &connection) {
        found = MatchQueries(connection).select(u"WHERE open ORDER BY started DESC"_s);
    });
    return found;
}

QStringList HistoryStore::visit(const QStringList &ids, const Visitor &visitor,
                                const Progress &progress)
{
    constexpr qsizetype maxBatchMatches = 500;
    constexpr int maxBatchRounds = 100'000;
    QStringList damaged;
    for (qsizetype first = 0; first < ids.size();) {
        progress.report(first, ids.size());
        std::vector<std::pair<MatchSummary, std::optional<StoredMatch>>> batch;
        qsizetype next = ids.size();
        read([&](Connection &connection) {
            batch.clear();
            MatchQueries table(connection);
            int rounds = 0;
            for (next = first;
                 next < std::min(ids.size(), first + maxBatchMatches) && rounds < maxBatchRounds;
                 ++next) {
                if (const std::optional<MatchSummary> summary = table.find(ids[next])) {
                    batch.emplace_back(*summary, table.load(*summary));
                    rounds += std::clamp(summary->rounds, 0, maxRounds);
                }
            }
        });
        for (const auto &[summary, stored] : batch) {
            if (stored)
                visitor(*stored);
            else
                damaged << describeDamaged(summary);
        }
        first = next;
    }
    return damaged;
}

QStringList HistoryStore::visitAll(const Visitor &visitor, const Progress &progress)
{
    QStringList ids;
    read([&](Connection &connection) {
        ids.clear();
        for (QSqlQuery &row = connection.run(u"SELECT id FROM matches ORDER BY started, number"_s);
             row.next();)
            ids << row.value(0).toString();
    });
    return visit(ids, visitor, progress);
}

StoredMatch HistoryStore::load(const QString &id)
{
    std::optional<StoredMatch> found;
    const QStringList damaged = visit({id}, [&](const StoredMatch &stored) { found = stored; });
    if (!found)
        throw Error{damaged.value(0, tr("That match is no longer in the history."))};
    return std::move(*found);
}

void HistoryStore::readPeople(const std::function<void(PeopleQueries)> &work)
{
    read([&](Connection &connection) { work(PeopleQueries(connection)); });
}

void HistoryStore::writePeople(const std::function<void(PeopleQueries)> &work)
{
    write([&](Connection &connection) { work(PeopleQueries(connection)); });
}

void HistoryStore::saveAttempt(const Attempt &attempt)
{
    write([&](Connection &connection) { AttemptQueries(connection).put(attempt); });
}

std::vector<Attempt> HistoryStore::attemptsOf(const QString &personId)
{
    std::vector<Attempt> found;
    read([&](Connection &connection) { found = AttemptQueries(connection).attemptsOf(personId); });
    return found;
}

void HistoryStore::saveTournament(const StoredTournament &tournament)
{
    write([&](Connection &connection) {
        connection.run(u"INSERT OR REPLACE INTO tournaments VALUES (?, ?, ?, ?)"_s,
                       {tournament.id, tournament.finished.toMSecsSinceEpoch(), tournament.entrants,
                        tournament.content});
    });
}

void HistoryStore::removeTournament(const QString &id)
{
    write([&](Connection &connection) {
        connection.run(u"DELETE FROM tournaments WHERE id = ?"_s, {id});
    });
}

std::vector<StoredTournament> HistoryStore::tournaments()
{
    std::vector<StoredTournament> all;
    read([&](Connection &connection) {
        all.clear();
        QSqlQuery &row = connection.run(
            u"SELECT id, finished, entrants FROM tournaments ORDER BY finished DESC"_s);
        while (row.next())
            all.push_back({row.value(0).toString(),
                           QDateTime::fromMSecsSinceEpoch(row.value(1).toLongLong()),
                           row.value(2).toInt()});
    });
    return all;
}

QByteArray HistoryStore::tournamentContent(const QString &id)
{
    QByteArray content;
    read([&](Connection &connection) {
        content =
            connection.value(u"SELECT content FROM tournaments WHERE id = ?"_s, {id}).toByteArray();
    });
    return content;
}

QString HistoryStore::describeDamaged(const MatchSummary &summary)
{
    const MatchInfo &info = summary.info;
    const QDateTime started = info.started.toLocalTime();
    const QString when =
        QLocale().toString(started.date(), QCoreApplication::translate("HistoryText", "d MMM yyyy"))
        + u' ' + QLocale().toString(started.time(), QLocale::ShortFormat);
    const QString score =
        u"%L1 × %L2"_s.arg(summary.scores[Seat::One]).arg(summary.scores[Seat::Two]);
    return tr("The match %1 vs %2 of %3, with the score %4, is damaged and cannot be read (id %5).")
        .arg(info.players.nameOf(Seat::One), info.players.nameOf(Seat::Two), when, score, info.id);
}

} // namespace jokenpo
