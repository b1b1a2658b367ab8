#include "history/history_store.h"

#include "challenges/challenge.h"
#include "history/match_queries.h"
#include "platform/system.h"
#include "text/words.h"

#include <QLocale>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

struct Batch
{
    std::vector<std::optional<StoredMatch>> matches; ///< One for each id that was looked up.
    std::vector<MatchSummary> damaged;
};

/// Loads the first of the matches: few enough that the file is not locked for long.
Batch loadBatch(Connection &connection, std::span<const QString> ids)
{
    constexpr std::size_t maxBatchMatches = 500;
    constexpr int maxBatchRounds = 100'000;
    Batch found;
    MatchQueries table(connection);
    int rounds = 0;
    for (const QString &id : ids) {
        const std::optional<MatchSummary> summary = table.find(id);
        const auto &stored =
            found.matches.emplace_back(summary ? table.load(*summary) : std::nullopt);
        if (summary && !stored)
            found.damaged.push_back(*summary);
        rounds += summary ? std::clamp(summary->rounds, 0, maxRounds) : 0;
        if (found.matches.size() == maxBatchMatches || rounds >= maxBatchRounds)
            break;
    }
    return found;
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
    const auto highestUpTo = [](Connection &connection, qint64 limit) {
        return connection.value(u"SELECT max(number) FROM matches WHERE number <= ?"_s, {limit})
            .toLongLong();
    };
    const qint64 highest = fetch([&](Connection &connection) {
        return highestUpTo(connection, std::numeric_limits<qint64>::max());
    });

    // A summary is large, so it pays never to move one.
    constexpr qint64 maxReserved = 1 << 17;
    std::vector<MatchSummary> all;
    all.reserve(std::clamp<qint64>(highest, 0, maxReserved));
    for (qint64 top = highest; top > 0;) {
        progress.report(highest - top, highest);
        top = fetch([&, done = all.size()](Connection &connection) {
            all.resize(done); // This may be a second try.
            MatchQueries(connection)
                .select(all, u"WHERE number > ? AND number <= ? ORDER BY number DESC"_s,
                        {top - batchSize, top});
            return highestUpTo(connection, top - batchSize);
        });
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
    return fetch([](Connection &connection) {
        std::vector<MatchSummary> found;
        MatchQueries(connection).select(found, u"WHERE open ORDER BY started DESC"_s);
        return found;
    });
}

QStringList HistoryStore::visit(const QStringList &ids,
                                const std::function<void(const StoredMatch &, qsizetype)> &visitor,
                                const Progress &progress)
{
    QStringList damaged;
    for (qsizetype next = 0; next < ids.size();) {
        progress.report(next, ids.size());
        const Batch batch = fetch([&](Connection &connection) {
            return loadBatch(connection, std::span(ids).subspan(next));
        });
        if (batch.matches.empty()) // There is no history.
            break;
        for (const MatchSummary &summary : batch.damaged)
            damaged << describeDamaged(summary);
        for (const std::optional<StoredMatch> &stored : batch.matches) {
            if (stored)
                visitor(*stored, next);
            ++next;
        }
    }
    damaged.removeDuplicates();
    return damaged;
}

QStringList HistoryStore::visitAll(const std::function<void(const StoredMatch &)> &visitor,
                                   const Progress &progress)
{
    const QStringList ids = fetch([](Connection &connection) {
        QStringList all;
        QSqlQuery &row = connection.run(u"SELECT id FROM matches ORDER BY started, number"_s);
        while (row.next())
            all << row.value(0).toString();
        return all;
    });
    return visit(ids, [&](const StoredMatch &stored, qsizetype) { visitor(stored); }, progress);
}

StoredMatch HistoryStore::load(const QString &id)
{
    std::optional<StoredMatch> found;
    const QStringList damaged =
        visit({id}, [&](const StoredMatch &stored, qsizetype) { found = stored; });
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

void HistoryStore::readRooms(const std::function<void(RoomQueries)> &work)
{
    read([&](Connection &connection) { work(RoomQueries(connection)); });
}

void HistoryStore::writeRooms(const std::function<void(RoomQueries)> &work)
{
    write([&](Connection &connection) { work(RoomQueries(connection)); });
}

void HistoryStore::saveAttempt(const Attempt &attempt)
{
    write([&](Connection &connection) {
        // A pass is never replaced: another window may still have the attempt open.
        connection.run(
            u"INSERT INTO attempts VALUES (NULL, ?, ?, ?, ?, ?, ?, 0, ?, ?, ?, ?, ?) ON CONFLICT "
            u"(id) "
            "DO UPDATE SET (rounds, hints, stars, steps, late) = (excluded.rounds, excluded.hints, "
            "excluded.stars, excluded.steps, excluded.late) WHERE stars = 0"_s,
            {attempt.id, attempt.personId, attempt.challenge, attempt.day.toString(Qt::ISODate),
             attempt.started.toMSecsSinceEpoch(), attempt.throws, attempt.hints, attempt.stars,
             attempt.seed ? QString::number(*attempt.seed) : QVariant(), attempt.steps,
             attempt.isLate});
    });
}

std::vector<Attempt> HistoryStore::attemptsOf(const QString &personId)
{
    return fetch([&](Connection &connection) {
        std::vector<Attempt> found;
        QSqlQuery &row = connection.run(
            u"SELECT id, challenge, day, started, rounds, hints, stars, seed, steps, late "
            "FROM attempts WHERE person = ? ORDER BY number"_s,
            {personId});
        while (row.next()) {
            found.push_back(
                {row.value(0).toString(), personId, row.value(1).toString(),
                 QDate::fromString(row.value(2).toString(), Qt::ISODate),
                 QDateTime::fromMSecsSinceEpoch(row.value(3).toLongLong()).toUTC(),
                 row.value(4).toInt(), row.value(5).toInt(),
                 std::clamp(row.value(6).toInt(), 0, starsPerChallenge),
                 row.isNull(7) ? std::nullopt : std::optional<Seed>(row.value(7).toULongLong()),
                 row.value(8).toString(), row.value(9).toBool()});
        }
        return found;
    });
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
    return fetch([](Connection &connection) {
        std::vector<StoredTournament> all;
        QSqlQuery &row = connection.run(
            u"SELECT id, finished, entrants FROM tournaments ORDER BY finished DESC"_s);
        while (row.next())
            all.push_back({row.value(0).toString(),
                           QDateTime::fromMSecsSinceEpoch(row.value(1).toLongLong()),
                           row.value(2).toInt()});
        return all;
    });
}

QByteArray HistoryStore::tournamentContent(const QString &id)
{
    return fetch([&](Connection &connection) {
        return connection.value(u"SELECT content FROM tournaments WHERE id = ?"_s, {id})
            .toByteArray();
    });
}

QString HistoryStore::describeDamaged(const MatchSummary &summary)
{
    const MatchSummary::Info &info = summary.info;
    const QDateTime started = info.started.toLocalTime();
    const QString when =
        QLocale().toString(started.date(), QCoreApplication::translate("HistoryText", "d MMM yyyy"))
        + u' ' + QLocale().toString(started.time(), QLocale::ShortFormat);
    const QString score = Words::score(summary.scores[Seat::One], summary.scores[Seat::Two]);
    return tr("The match %1 vs %2 of %3, with the score %4, is damaged and cannot be read (id %5).")
        .arg(info.players.nameOf(Seat::One), info.players.nameOf(Seat::Two), when, score, info.id);
}

} // namespace jokenpo
