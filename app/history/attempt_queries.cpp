#include "history/attempt_queries.h"

#include "challenges/challenge.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

std::vector<Attempt> AttemptQueries::attemptsOf(const QString &personId)
{
    std::vector<Attempt> found;
    QSqlQuery &row =
        m_connection.run(u"SELECT id, challenge, day, started, rounds, reads, hints, stars "
                         "FROM attempts WHERE person = ? ORDER BY number"_s,
                         {personId});
    while (row.next()) {
        found.push_back({row.value(0).toString(), personId, row.value(1).toString(),
                         QDate::fromString(row.value(2).toString(), Qt::ISODate),
                         QDateTime::fromMSecsSinceEpoch(row.value(3).toLongLong()).toUTC(),
                         row.value(4).toInt(), row.value(5).toInt(), row.value(6).toInt(),
                         std::clamp(row.value(7).toInt(), 0, starsPerChallenge)});
    }
    return found;
}

void AttemptQueries::put(const Attempt &attempt)
{
    m_connection.run(
        u"INSERT INTO attempts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE "
        "SET (rounds, reads, hints, stars) = "
        "(excluded.rounds, excluded.reads, excluded.hints, excluded.stars)"_s,
        {attempt.id, attempt.personId, attempt.challenge, attempt.day.toString(Qt::ISODate),
         attempt.started.toMSecsSinceEpoch(), attempt.rounds, attempt.reads, attempt.hints,
         attempt.stars});
}

void AttemptQueries::reassign(const QString &fromPersonId, const QString &toPersonId)
{
    m_connection.run(u"UPDATE attempts SET person = ? WHERE person = ?"_s,
                     {toPersonId, fromPersonId});
}

} // namespace jokenpo
