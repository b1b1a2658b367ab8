#include "history/people_queries.h"

#include "history/attempt_queries.h"
#include "history/match_queries.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

// In these conditions and in the statements below, @ stands for the number of the person's seat,
// and # for the other seat's. An unnamed person is "You" only opposite a bot.
constexpr auto holdsYou = "ifnull(bot@, '') = '' AND ifnull(name@, '') = '' AND bot# <> ''"_L1;
constexpr auto holdsPerson = "ifnull(bot@, '') = '' AND (name@ <> '' OR bot# <> '')"_L1;

QString isUnassisted()
{
    return holdsPerson + " AND NOT assisted"_L1;
}

/// It must repeat the condition of the indexes `remembered1` and `remembered2`, or they go unused.
QString mayBeRemembered()
{
    return isUnassisted() + " AND forgotten@ < rounds"_L1;
}

QString forSeat(QString statement, Seat seat)
{
    return statement.replace(u'@', QString::number(numberOf(seat)))
        .replace(u'#', QString::number(numberOf(opponentOf(seat))));
}

} // namespace

std::vector<RememberedMatch> PeopleQueries::matchesToRemember(const QString &personId,
                                                              Variant variant,
                                                              const QString &exceptMatchId)
{
    std::vector<RememberedMatch> found;
    MatchQueries table(m_connection);
    int rounds = 0;
    // Each match has at least one round, and one of them may be the one to leave out.
    for (const Participation &part :
         latestMatches(personId, variant, mayBeRemembered(), maxRememberedRounds + 1)) {
        if (rounds >= maxRememberedRounds)
            break;
        const std::optional<MatchSummary> summary =
            part.matchId == exceptMatchId ? std::nullopt : table.find(part.matchId);
        const std::optional<StoredMatch> stored = summary ? table.load(*summary) : std::nullopt;
        if (const auto match = stored ? RememberedMatch::of(*stored, part.seat) : std::nullopt) {
            rounds += static_cast<int>(match->game.rounds.size());
            found.push_back(*match);
        }
    }
    std::ranges::reverse(found);
    return found;
}

std::vector<Participation> PeopleQueries::unassistedMatches(const QString &personId,
                                                            Variant variant, int limit)
{
    return latestMatches(personId, variant, isUnassisted(), limit);
}

PastMatches PeopleQueries::challengesAgainst(const QString &personId, const BotInfo &bot)
{
    constexpr int maxMatches = 10;
    const QString condition = holdsPerson
                              + u" AND challenge <> '' AND bot# = '%1' AND forgotten@ = 0"_s.arg(
                                  QString::fromUtf8(bot.id));
    PastMatches found;
    MatchQueries table(m_connection);
    for (const Participation &part :
         latestMatches(personId, Variant::Classic, condition, maxMatches)) {
        const std::optional<MatchSummary> summary = table.find(part.matchId);
        if (const std::optional<StoredMatch> stored =
                summary ? table.load(*summary) : std::nullopt) {
            RecordedGame &game = *found.emplace(found.begin());
            for (const Round &round : stored->match.rounds())
                game.rounds.push_back({round.moves[part.seat], round.moves[opponentOf(part.seat)]});
        }
    }
    return found;
}

std::vector<ForgottenRounds> PeopleQueries::forget(const QString &personId,
                                                   const QString &exceptMatchId)
{
    // Assisted matches too: resuming one must not bring back the memory that it began with.
    const QString condition = holdsPerson + " AND forgotten@ < rounds"_L1;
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

QDateTime PeopleQueries::lastForgotten(const QString &personId, Variant variant)
{
    const std::vector<Participation> latest =
        latestMatches(personId, variant, holdsPerson + " AND forgotten@ > 0"_L1, 1);
    const std::optional<MatchSummary> match =
        latest.empty() ? std::nullopt : MatchQueries(m_connection).find(latest.front().matchId);
    return match ? match->info.started : QDateTime();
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
            forSeat(holdsYou, Seat::One), forSeat(holdsYou, Seat::Two)))
        .toInt();
}

void PeopleQueries::handOver(const QString &name)
{
    for (const Seat seat : bothSeats)
        m_connection.run(forSeat("UPDATE matches SET name@ = ? WHERE "_L1 + holdsYou, seat),
                         {name});
    const QString you = PlayerRef::person().id();
    AttemptQueries(m_connection).reassign(you, PlayerRef::person(name).id());
    if (isOptedIn(you))
        setOptedIn(PlayerRef::person(name).id(), true);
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

/// The latest first. If both players of a match have this name, only the first seat counts.
std::vector<Participation> PeopleQueries::latestMatches(const QString &personId, Variant variant,
                                                        const QString &condition, int limit)
{
    const QString select =
        u"SELECT started, number, id, rounds FROM matches WHERE %1 AND name@ IS ? AND variant = ? "
        "ORDER BY started DESC, number DESC LIMIT ?"_s.arg(condition);
    std::map<std::pair<qint64, qint64>, Participation, std::greater<>> byTime;
    for (const Seat seat : bothSeats) {
        for (const QVariant &name : spellings(personId, seat, condition)) {
            QSqlQuery &row = m_connection.run(forSeat(select, seat),
                                              {name, QLatin1StringView(variantId(variant)), limit});
            while (row.next())
                byTime.emplace(std::pair{row.value(0).toLongLong(), row.value(1).toLongLong()},
                               Participation{row.value(2).toString(), seat, row.value(3).toInt()});
        }
    }

    std::vector<Participation> latest;
    for (auto entry = byTime.begin(); entry != byTime.end() && std::ssize(latest) < limit; ++entry)
        latest.push_back(entry->second);
    return latest;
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
