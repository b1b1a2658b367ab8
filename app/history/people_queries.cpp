#include "history/people_queries.h"

#include "core/bet.h"
#include "history/match_queries.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

// In these conditions and in the statements below, @ stands for the number of the person's seat,
// and # for the other seat's. An unnamed person is "You" only opposite a bot.
constexpr auto seatIsYou = "ifnull(bot@, '') = '' AND ifnull(name@, '') = '' AND bot# <> ''"_L1;
constexpr auto seatIsPerson = "ifnull(bot@, '') = '' AND (name@ <> '' OR bot# <> '')"_L1;

QString forSeat(QString statement, Seat seat)
{
    return statement.replace(u'@', QString::number(numberOf(seat)))
        .replace(u'#', QString::number(numberOf(opponentOf(seat))));
}

} // namespace

std::optional<RememberedMatch> RememberedMatch::of(const StoredMatch &stored, Seat seat)
{
    const auto &[info, match, memory] = stored;
    const int first = std::max(info.forgotten[seat], match.roundCount() - maxRememberedRounds);
    if (!info.players[seat].isPerson() || info.isAssisted || first >= match.roundCount())
        return std::nullopt;
    return RememberedMatch{
        info.players.idOf(seat), info.id, info.started,
        gameFromSeat(seat, match.rules().variant, std::span(match.rounds()).subspan(first))};
}

std::vector<RememberedMatch> PeopleQueries::matchesToRemember(const QString &personId,
                                                              Variant variant,
                                                              const QString &exceptMatchId)
{
    // It must repeat the condition of the indexes `remembered1` and `remembered2`, to use them.
    const QString condition = seatIsPerson + " AND NOT assisted AND forgotten@ < rounds"_L1;
    std::vector<RememberedMatch> found;
    MatchQueries table(m_connection);
    int rounds = 0;
    visitLatestMatches(personId, variant, condition, [&](const Participation &part) {
        const std::optional<StoredMatch> stored =
            part.matchId == exceptMatchId ? std::nullopt : table.load(part.matchId);
        if (const auto match = stored ? RememberedMatch::of(*stored, part.seat) : std::nullopt) {
            rounds += static_cast<int>(match->game.rounds.size());
            found.push_back(*match);
        }
        return rounds < maxRememberedRounds;
    });
    std::ranges::reverse(found);
    return found;
}

std::vector<Participation> PeopleQueries::unassistedMatches(const QString &personId,
                                                            Variant variant, int limit)
{
    std::vector<Participation> latest;
    visitLatestMatches(personId, variant, seatIsPerson + " AND NOT assisted"_L1,
                       [&](const Participation &part) {
                           latest.push_back(part);
                           return std::ssize(latest) < limit;
                       });
    return latest;
}

std::optional<int> PeopleQueries::bestBet(const QString &personId, Variant variant,
                                          const QString &exceptMatchId)
{
    const QString condition =
        seatIsPerson + " AND NOT assisted AND challenge = '"_L1 + betKey + u'\'';
    const QString query =
        u"SELECT min(score2) FROM matches WHERE %1 AND name1 IS ? AND variant = ? "
        "AND rounds = ? AND id IS NOT ?"_s.arg(forSeat(condition, Seat::One));
    std::optional<int> best;
    for (const QVariant &name : spellings(personId, Seat::One, condition)) {
        const QVariant lowest = m_connection.value(
            query, {name, QLatin1StringView(variantId(variant)), betRounds, exceptMatchId});
        if (!lowest.isNull())
            best = std::min(lowest.toInt(), best.value_or(betRounds));
    }
    return best;
}

std::vector<ForgottenRounds> PeopleQueries::forget(const QString &personId,
                                                   const QString &exceptMatchId)
{
    // Assisted matches too: resuming one must not bring back the memory that it began with.
    const QString condition = seatIsPerson + " AND forgotten@ < rounds"_L1;
    const QString where = u" WHERE %1 AND name@ IS ? AND id IS NOT ?"_s.arg(condition);
    std::vector<ForgottenRounds> before;
    for (const Seat seat : bothSeats) {
        for (const QVariant &name : spellings(personId, seat, condition)) {
            QSqlQuery &row =
                m_connection.run(forSeat("SELECT id, forgotten@ FROM matches"_L1 + where, seat),
                                 {name, exceptMatchId});
            while (row.next())
                before.push_back({row.value(0).toString(), seat, row.value(1).toInt()});
            m_connection.run(forSeat("UPDATE matches SET forgotten@ = rounds"_L1 + where, seat),
                             {name, exceptMatchId});
        }
    }
    setOptedIn(personId, false);
    return before;
}

void PeopleQueries::setForgotten(const ForgottenRounds &mark)
{
    m_connection.run(forSeat(u"UPDATE matches SET forgotten@ = ? WHERE id = ?"_s, mark.seat),
                     {mark.rounds, mark.matchId});
}

bool PeopleQueries::isOptedIn(const QString &personId)
{
    return m_connection.value(u"SELECT opted_in FROM people WHERE id = ?"_s, {personId}).toBool();
}

void PeopleQueries::setOptedIn(const QString &personId, bool isOptedIn)
{
    m_connection.run(u"INSERT INTO people (id, opted_in) VALUES (?, ?) "
                     "ON CONFLICT (id) DO UPDATE SET opted_in = excluded.opted_in"_s,
                     {personId, isOptedIn});
}

int PeopleQueries::countMatchesOfYou()
{
    return m_connection
        .value(u"SELECT count(*) FROM matches WHERE (%1) OR (%2)"_s.arg(
            forSeat(seatIsYou, Seat::One), forSeat(seatIsYou, Seat::Two)))
        .toInt();
}

void PeopleQueries::handOver(const QString &name)
{
    for (const Seat seat : bothSeats)
        m_connection.run(forSeat("UPDATE matches SET name@ = ? WHERE "_L1 + seatIsYou, seat),
                         {name});
    const QString you = PlayerRef::person().id();
    const QString named = PlayerRef::person(name).id();
    m_connection.run(u"UPDATE attempts SET person = ? WHERE person = ?"_s, {named, you});
    if (isOptedIn(you))
        setOptedIn(named, true);
    m_connection.run(u"DELETE FROM people WHERE id = ?"_s, {you});
}

int PeopleQueries::declinedHandover()
{
    return m_connection
        .value(u"SELECT declined_handover FROM people WHERE id = ?"_s, {PlayerRef::person().id()})
        .toInt();
}

void PeopleQueries::setDeclinedHandover(int matches)
{
    m_connection.run(
        u"INSERT INTO people (id, declined_handover) VALUES (?, ?) "
        "ON CONFLICT (id) DO UPDATE SET declined_handover = excluded.declined_handover"_s,
        {PlayerRef::person().id(), matches});
}

/// Goes from the latest match back, until `visit` returns false. If both players of a match have
/// this name, only the first seat counts.
void PeopleQueries::visitLatestMatches(const QString &personId, Variant variant,
                                       const QString &condition,
                                       const std::function<bool(const Participation &)> &visit)
{
    const QString select = u"SELECT id, @ AS seat, rounds, started, number FROM matches "
                           "WHERE %1 AND name@ IS ? AND variant = ?"_s.arg(condition);
    QStringList selects;
    QVariantList values;
    for (const Seat seat : bothSeats) {
        for (const QVariant &name : spellings(personId, seat, condition)) {
            selects << forSeat(select, seat);
            values << name << QLatin1StringView(variantId(variant));
        }
    }
    if (selects.isEmpty())
        return;
    // SQLite merges the parts row by row, so it reads only as far back as the visit goes.
    QSqlQuery &row = m_connection.run(
        selects.join(" UNION ALL "_L1) + " ORDER BY started DESC, number DESC, seat"_L1, values);
    for (QString previousId; row.next();) {
        const Participation part{row.value(0).toString(), row.value(1) == 1 ? Seat::One : Seat::Two,
                                 row.value(2).toInt()};
        if (std::exchange(previousId, part.matchId) != part.matchId && !visit(part))
            return;
    }
}

/// The ways in which the person's name is stored. SQLite ignores letter case only within ASCII, so
/// names are compared here.
QVariantList PeopleQueries::spellings(const QString &personId, Seat seat, const QString &condition)
{
    // Having no name has only these spellings, which saves most launches a search.
    if (personId == PlayerRef::person().id())
        return {QVariant(), u""_s};

    QVariantList found;
    QSqlQuery &row =
        m_connection.run(forSeat("SELECT DISTINCT name@ FROM matches WHERE "_L1 + condition, seat));
    while (row.next()) {
        if (PlayerRef::person(row.value(0).toString()).id() == personId)
            found << row.value(0);
    }
    return found;
}

} // namespace jokenpo
