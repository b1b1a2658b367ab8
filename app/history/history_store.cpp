#include "history/history_store.h"

#include "core/move_letters.h"
#include "history/match_row.h"
#include "history/schema.h"

#include <QStandardPaths>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

QString selecting(const QString &clauses)
{
    return u"SELECT %1 FROM matches %2"_s.arg(matchColumns, clauses);
}

bool startsWith(const Match &whole, const Match &part)
{
    return whole.rules() == part.rules()
           && std::ranges::mismatch(whole.rounds(), part.rounds()).in2 == part.rounds().end();
}

} // namespace

HistoryStore::HistoryStore(const QString &path)
    : m_database(path)
{
}

QString HistoryStore::defaultPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
           + "/jokenpo/history.sqlite"_L1;
}

void HistoryStore::save(const MatchInfo &info, const Match &match)
{
    attempt(&Database::write, [&] { put(info, match); });
}

HistoryStore::Merged HistoryStore::merge(const std::vector<StoredMatch> &matches)
{
    Merged merged;
    attempt(&Database::write, [&] {
        merged = {};
        for (const StoredMatch &incoming : matches)
            ++(putIfNew(incoming) ? merged.added : merged.known);
    });
    return merged;
}

void HistoryStore::stopOffering(const QString &id)
{
    attempt(&Database::write,
            [&] { m_database.run(u"UPDATE matches SET open = 0 WHERE id = ?"_s, {id}); });
}

void HistoryStore::remove(const QStringList &ids)
{
    attempt(&Database::write, [&] {
        for (const QString &id : ids)
            m_database.run(u"DELETE FROM matches WHERE id = ?"_s, {id});
    });
}

std::vector<MatchSummary> HistoryStore::summaries()
{
    // Sorting here is several times as quick as having SQLite sort whole rows.
    std::vector<MatchSummary> all = select(u"ORDER BY number DESC"_s);
    std::ranges::stable_sort(all, std::greater{}, [](const MatchSummary &summary) {
        return summary.info.started.toMSecsSinceEpoch();
    });
    return all;
}

std::vector<MatchSummary> HistoryStore::openMatches()
{
    return select(u"WHERE open ORDER BY started DESC"_s);
}

void HistoryStore::visit(const QStringList &ids,
                         const std::function<void(const StoredMatch &)> &visitor)
{
    attempt(&Database::read, [&] {
        for (const QString &id : ids) {
            if (const std::optional<StoredMatch> stored = find(id))
                visitor(*stored);
        }
    });
}

void HistoryStore::visitAll(const std::function<void(const StoredMatch &)> &visitor)
{
    attempt(&Database::read, [&] {
        for (QSqlQuery &row = m_database.run(selecting(u"ORDER BY started, number"_s)); row.next();)
            visitor(matchAt(row));
    });
}

std::optional<StoredMatch> HistoryStore::load(const QString &id)
{
    std::optional<StoredMatch> found;
    visit({id}, [&](const StoredMatch &stored) { found = stored; });
    return found;
}

void HistoryStore::saveTournament(const StoredTournament &tournament)
{
    attempt(&Database::write, [&] {
        m_database.run(u"INSERT OR REPLACE INTO tournaments VALUES (?, ?, ?, ?)"_s,
                       {tournament.id, tournament.finished.toMSecsSinceEpoch(), tournament.entrants,
                        tournament.content});
    });
}

void HistoryStore::removeTournament(const QString &id)
{
    attempt(&Database::write,
            [&] { m_database.run(u"DELETE FROM tournaments WHERE id = ?"_s, {id}); });
}

std::vector<StoredTournament> HistoryStore::tournaments()
{
    std::vector<StoredTournament> all;
    attempt(&Database::read, [&] {
        QSqlQuery &row = m_database.run(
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
    attempt(&Database::read, [&] {
        if (QSqlQuery &row =
                m_database.run(u"SELECT content FROM tournaments WHERE id = ?"_s, {id});
            row.next())
            content = row.value(0).toByteArray();
    });
    return content;
}

void HistoryStore::attempt(Access access, const std::function<void()> &work)
{
    try {
        (m_database.*access)(work);
        return;
    } catch (const HistoryError &error) {
        if (error.kind != HistoryError::Kind::Damaged || !onSetAside)
            throw;
    }
    if (const QString aside = m_database.setAsideIfDamaged(); !aside.isEmpty())
        onSetAside(aside);
    (m_database.*access)(work);
}

std::vector<MatchSummary> HistoryStore::select(const QString &clauses)
{
    std::vector<MatchSummary> found;
    attempt(&Database::read, [&] {
        // Kept only once it is whole: the file may turn out to be damaged half-way.
        found.clear();
        for (QSqlQuery &row = m_database.run(selecting(clauses)); row.next();)
            found.push_back(summaryAt(row));
    });
    return found;
}

void HistoryStore::put(const MatchInfo &info, const Match &match)
{
    QVariant number;
    int kept = 0;
    if (QSqlQuery &row =
            m_database.run(u"SELECT number, rounds FROM matches WHERE id = ?"_s, {info.id});
        row.next()) {
        number = row.value(0);
        kept = row.value(1).toInt();
    }

    // REPLACE would delete the row, and its moves with it.
    static const QString blanks = u"?, "_s.repeated(QString(matchColumns).count(u',')) + u'?';
    static const QString insert =
        u"INSERT INTO matches (%1) VALUES (%2)"_s.arg(matchColumns, blanks);
    static const QString update =
        u"UPDATE matches SET (%1) = (%2) WHERE number = ?"_s.arg(matchColumns, blanks);
    if (number.isNull())
        number = m_database.run(insert, rowFor(number, info, match)).lastInsertId();
    else
        m_database.run(update, rowFor(number, info, match) << number);

    const std::span<const Round> rounds = match.rounds();
    for (int first = kept - kept % schema::roundsPerRow; first < match.roundCount();
         first += schema::roundsPerRow) {
        const int count = std::min(schema::roundsPerRow, match.roundCount() - first);
        m_database.run(
            u"INSERT OR REPLACE INTO moves VALUES (?, ?, ?)"_s,
            {number, first, QString::fromStdString(lettersOf(rounds.subspan(first, count)))});
    }
}

bool HistoryStore::putIfNew(const StoredMatch &incoming)
{
    MatchInfo info = incoming.info;
    while (const std::optional<StoredMatch> stored = find(info.id)) {
        if (startsWith(stored->match, incoming.match))
            return false;
        if (startsWith(incoming.match, stored->match) && !stored->match.isOver()
            && !stored->info.isOpen)
            break;
        const QByteArray content =
            info.id.toUtf8() + QByteArray::fromStdString(lettersOf(incoming.match.rounds()));
        info.id = idFromContent(content);
    }
    put(info, incoming.match);
    return true;
}

std::optional<StoredMatch> HistoryStore::find(const QString &id)
{
    static const QString statement = selecting(u"WHERE id = ?"_s);
    QSqlQuery &row = m_database.run(statement, {id});
    return row.next() ? std::optional(matchAt(row)) : std::nullopt;
}

StoredMatch HistoryStore::matchAt(const QSqlQuery &row)
{
    const MatchSummary summary = summaryAt(row);
    StoredMatch stored{summary.info, Match(summary.rules)};
    bool isSound = true;
    QSqlQuery &moves = m_database.run(u"SELECT letters FROM moves WHERE match = ? ORDER BY first"_s,
                                      {row.value(0)});
    while (moves.next())
        isSound = isSound && playLetters(moves.value(0).toString().toStdString(), stored.match);
    if (!isSound || stored.match.roundCount() != summary.rounds)
        throw HistoryError{HistoryError::Kind::Damaged, path()};
    stored.close(summary.result.has_value());
    return stored;
}

} // namespace jokenpo
