#include "history/match_queries.h"

#include "core/move_letters.h"
#include "text/enum_id.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

namespace {

/// Moves are kept in rows of this many rounds, so that a throw rewrites little and a long match
/// reads quickly.
constexpr int roundsPerRow = 256;

/// In the order of rowFor() and summaryAt().
constexpr QLatin1StringView matchColumns(
    "number, id, started, variant, length, count, scoring, warm_up, seed, assisted, open, "
    "rounds, result, revision, peeked, challenge, name1, bot1, forfeit1, score1, wins1, "
    "forgotten1, "
    "name2, bot2, forfeit2, score2, wins2, forgotten2");

/// A null `number` lets the table choose one.
QVariantList rowFor(const QVariant &number, const MatchInfo &info, const Match &match)
{
    const MatchRules &rules = match.rules();
    const std::optional<Outcome> result = match.result();
    QVariantList row{number,
                     info.id,
                     info.started.toMSecsSinceEpoch(),
                     QLatin1StringView(variantId(rules.variant)),
                     QLatin1StringView(lengthId(rules.length)),
                     rules.count,
                     QLatin1StringView(scoringId(rules.scoring)),
                     info.warmUp,
                     info.seed ? QString::number(*info.seed) : QVariant(),
                     info.isAssisted,
                     info.isOpen && !result,
                     match.roundCount(),
                     result ? static_cast<int>(*result) : QVariant(),
                     info.revision,
                     info.hasPeeked,
                     info.challenge};
    for (const Seat seat : bothSeats) {
        const PlayerRef &player = info.players[seat];
        row << player.name() << player.toText() << info.forfeits[seat] << match.tally(seat).score
            << match.tally(seat).wins << info.forgotten[seat];
    }
    return row;
}

MatchSummary summaryAt(const QSqlQuery &row)
{
    int column = 1;
    const auto next = [&] { return row.value(column++); };
    MatchSummary summary;
    MatchInfo &info = summary.info;
    info.id = next().toString();
    // Much quicker than converting each time with a QTimeZone.
    static const QDateTime epoch = QDateTime::fromMSecsSinceEpoch(0).toUTC();
    info.started = epoch.addMSecs(next().toLongLong());
    summary.rules =
        MatchRules{fromId(next().toString(), allVariants, variantId).value_or(Variant::Spock),
                   fromId(next().toString(), allLengths, lengthId).value_or(Length::Free),
                   next().toInt(),
                   fromId(next().toString(), allScorings, scoringId).value_or(Scoring::Simple)}
            .normalized();
    info.warmUp = std::clamp(next().toInt(), 0, maxRounds);
    if (const QVariant seed = next(); !seed.isNull())
        info.seed = seed.toULongLong();
    info.isAssisted = next().toBool();
    info.isOpen = next().toBool();
    summary.rounds = next().toInt();
    if (const QVariant result = next(); !result.isNull())
        summary.result = static_cast<Outcome>(std::clamp(result.toInt(), -1, 1));
    info.revision = next().toInt();
    info.hasPeeked = next().toBool();
    info.challenge = next().toString();
    for (const Seat seat : bothSeats) {
        const QString name = next().toString();
        info.players[seat] = PlayerRef::fromText(next().toString()).withName(name);
        info.forfeits[seat] = next().toString();
        summary.scores[seat] = next().toInt();
        summary.wins[seat] = next().toInt();
        info.forgotten[seat] = std::clamp(next().toInt(), 0, maxRounds);
    }
    return summary;
}

std::string lettersOfRow(const Match &match, int first)
{
    const std::span<const Round> rest =
        std::span(match.rounds()).subspan(std::clamp(first, 0, match.roundCount()));
    return lettersOf(rest.first(std::min<std::size_t>(rest.size(), roundsPerRow)));
}

} // namespace

std::vector<MatchSummary> MatchQueries::select(const QString &clauses, const QVariantList &values)
{
    std::vector<MatchSummary> found;
    QSqlQuery &row =
        m_connection.run(u"SELECT %1 FROM matches %2"_s.arg(matchColumns, clauses), values);
    while (row.next())
        found.push_back(summaryAt(row));
    return found;
}

std::optional<MatchSummary> MatchQueries::find(const QString &id)
{
    static const QString statement = u"SELECT %1 FROM matches WHERE id = ?"_s.arg(matchColumns);
    QSqlQuery &row = m_connection.run(statement, {id});
    return row.next() ? std::optional(summaryAt(row)) : std::nullopt;
}

std::optional<StoredMatch> MatchQueries::load(const MatchSummary &summary)
{
    StoredMatch stored{summary.info, Match(summary.rules)};
    Match &match = stored.match;
    QSqlQuery &row = m_connection.run(
        u"SELECT first, letters FROM moves JOIN matches ON number = match WHERE id = ? ORDER BY first"_s,
        {summary.info.id});
    while (row.next()) {
        if (row.value(0) != match.roundCount()
            || !playLetters(row.value(1).toString().toStdString(), match))
            return std::nullopt;
    }

    // A copy of the file that was taken in the middle of a commit can have the latest rounds of the
    // match being played in one table and not in the other. Then the moves are believed.
    const PerSeat<int> wins{match.tally(Seat::One).wins, match.tally(Seat::Two).wins};
    const bool isSound =
        match.roundCount() == summary.rounds ? wins == summary.wins : summary.info.isOpen;
    if (!isSound || match.roundCount() == 0)
        return std::nullopt;
    stored.readMemory(
        m_connection
            .value(u"SELECT changes FROM memories JOIN matches ON number = match WHERE id = ?"_s,
                   {summary.info.id})
            .toString());
    stored.close(summary.result.has_value());
    return stored;
}

bool MatchQueries::put(const MatchInfo &info, const Match &match, const MatchMemory &memory)
{
    static const QString blanks = u"?, "_s.repeated(QString(matchColumns).count(u',')) + u'?';
    static const QString insert =
        u"INSERT INTO matches (%1) VALUES (%2)"_s.arg(matchColumns, blanks);
    // Not REPLACE, which would delete the row and its moves with it.
    static const QString update =
        u"UPDATE matches SET (%1) = (%2) WHERE number = ?"_s.arg(matchColumns, blanks);

    int first = 0;
    QVariant number = m_connection.value(u"SELECT number FROM matches WHERE id = ?"_s, {info.id});
    if (number.isNull()) {
        number = m_connection.run(insert, rowFor(number, info, match)).lastInsertId();
    } else {
        QSqlQuery &lastRow = m_connection.run(
            u"SELECT first, letters FROM moves WHERE match = ? ORDER BY first DESC LIMIT 1"_s,
            {number});
        if (lastRow.next()) {
            first = lastRow.value(0).toInt();
            if (first < 0
                || !lettersOfRow(match, first)
                        .starts_with(lastRow.value(1).toString().toStdString()))
                return false;
        }
        // The person may have asked another window to forget them.
        MatchInfo merged = info;
        merged.keepForgotten(find(info.id).value_or(MatchSummary{}).info);
        m_connection.run(update, rowFor(number, merged, match) << number);
    }
    putMemory(number, memory);

    for (; first < match.roundCount(); first += roundsPerRow) {
        m_connection.run(u"INSERT OR REPLACE INTO moves VALUES (?, ?, ?)"_s,
                         {number, first, QString::fromStdString(lettersOfRow(match, first))});
    }
    return true;
}

void MatchQueries::putMemory(const QVariant &number, const MatchMemory &memory)
{
    if (memory.changes().empty())
        return;
    m_connection.run(u"INSERT INTO memories VALUES (?, ?) ON CONFLICT (match) "
                     "DO UPDATE SET changes = excluded.changes WHERE changes <> excluded.changes"_s,
                     {number, memory.toText()});
}

void MatchQueries::remove(const QString &id)
{
    m_connection.run(u"DELETE FROM matches WHERE id = ?"_s, {id});
}

} // namespace jokenpo
