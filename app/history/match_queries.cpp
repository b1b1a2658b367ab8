#include "history/match_queries.h"

#include "core/bet.h"
#include "core/move_letters.h"
#include "text/enum_id.h"

using namespace Qt::StringLiterals;

namespace jokenpo {

namespace {

/// Moves are kept in rows of this many rounds, so that a throw rewrites little and a long match
/// reads quickly.
constexpr int roundsPerRow = 256;

/// In the order of rowFor().
constexpr QLatin1StringView matchColumns(
    "number, id, started, variant, length, count, scoring, warm_up, seed, assisted, open, "
    "rounds, result, revision, peeked, challenge, name1, bot1, forfeit1, score1, wins1, "
    "forgotten1, name2, bot2, forfeit2, score2, wins2, forgotten2");

/// A null `number` lets the table choose one.
QVariantList rowFor(const QVariant &number, const MatchInfo &info, const Match &match)
{
    const MatchRules &rules = match.rules();
    std::optional<Outcome> result = match.result();
    PerSeat<int> scores{match.tally(Seat::One).score, match.tally(Seat::Two).score};
    if (info.challenge == betKey) {
        const BetScore bet = BetScore::of(match, Seat::One);
        scores = {bet.throws - bet.guessed, bet.guessed};
        result = result ? std::optional(bet.outcome()) : std::nullopt;
    }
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
        row << player.name() << player.toText() << info.forfeits[seat] << scores[seat]
            << match.tally(seat).wins << info.forgotten[seat];
    }
    return row;
}

/// In the order of readSummary(). Qt converts every column of a row, so each one costs time.
constexpr QLatin1StringView selectSummaries(
    "SELECT id, started, variant, length, count, scoring, assisted, rounds, result, challenge, "
    "name1, bot1, forfeit1, score1, wins1, name2, bot2, forfeit2, score2, wins2 FROM matches ");

void readSummary(const QSqlQuery &row, MatchSummary &summary)
{
    int column = 0;
    const auto next = [&] { return row.value(column++); };
    MatchSummary::Info &info = summary.info;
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
    info.isAssisted = next().toBool();
    summary.rounds = next().toInt();
    if (const QVariant result = next(); !result.isNull())
        summary.result = static_cast<Outcome>(std::clamp(result.toInt(), -1, 1));
    info.challenge = next().toString();
    for (const Seat seat : bothSeats) {
        const QString name = next().toString();
        info.players[seat] = PlayerRef::fromText(next().toString()).withName(name);
        info.forfeits[seat] = next().toString();
        summary.scores[seat] = next().toInt();
        summary.wins[seat] = next().toInt();
    }
}

std::string lettersOfRow(const Match &match, int first)
{
    const std::span<const Round> rest =
        std::span(match.rounds()).subspan(std::clamp(first, 0, match.roundCount()));
    return lettersOf(rest.first(std::min<std::size_t>(rest.size(), roundsPerRow)));
}

} // namespace

void MatchQueries::select(std::vector<MatchSummary> &found, const QString &clauses,
                          const QVariantList &values)
{
    QSqlQuery &row = m_connection.run(selectSummaries + clauses, values);
    while (row.next())
        readSummary(row, found.emplace_back());
}

std::optional<MatchSummary> MatchQueries::find(const QString &id)
{
    std::vector<MatchSummary> found;
    select(found, u"WHERE id = ?"_s, {id});
    return found.empty() ? std::nullopt : std::optional(std::move(found.front()));
}

std::optional<StoredMatch> MatchQueries::load(const QString &id)
{
    const std::optional<MatchSummary> summary = find(id);
    return summary ? load(*summary) : std::nullopt;
}

std::optional<StoredMatch> MatchQueries::load(const MatchSummary &summary)
{
    QSqlQuery &rest = m_connection.run(
        u"SELECT number, changes, warm_up, seed, open, revision, peeked, forgotten1, forgotten2 "
        "FROM matches LEFT JOIN memories ON number = match WHERE id = ?"_s,
        {summary.info.id});
    if (!rest.next())
        return std::nullopt;
    const auto roundsAt = [&](int column) {
        return std::clamp(rest.value(column).toInt(), 0, maxRounds);
    };
    StoredMatch stored{
        {.id = summary.info.id,
         .started = summary.info.started,
         .players = summary.info.players,
         .forfeits = summary.info.forfeits,
         .warmUp = roundsAt(2),
         .seed = rest.isNull(3) ? std::nullopt : std::optional<Seed>(rest.value(3).toULongLong()),
         .isAssisted = summary.info.isAssisted,
         .isOpen = rest.value(4).toBool(),
         .revision = rest.value(5).toInt(),
         .hasPeeked = rest.value(6).toBool(),
         .forgotten = {roundsAt(7), roundsAt(8)},
         .challenge = summary.info.challenge},
        Match(summary.rules)};

    Match &match = stored.match;
    QSqlQuery &row = m_connection.run(
        u"SELECT first, letters FROM moves WHERE match = ? ORDER BY first"_s, {rest.value(0)});
    while (row.next()) {
        if (row.value(0) != match.roundCount()
            || !playLetters(row.value(1).toString().toStdString(), match))
            return std::nullopt;
    }

    // A copy of the file that was taken in the middle of a commit can have the latest rounds of the
    // match being played in one table and not in the other. Then the moves are believed.
    const PerSeat<int> wins{match.tally(Seat::One).wins, match.tally(Seat::Two).wins};
    const bool isSound =
        match.roundCount() == summary.rounds ? wins == summary.wins : stored.info.isOpen;
    if (!isSound || match.roundCount() == 0)
        return std::nullopt;
    stored.readMemory(rest.value(1).toString());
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
        keepForgotten(merged);
        m_connection.run(update, rowFor(number, merged, match) << number);
    }
    if (!memory.changes().empty()) {
        m_connection.run(u"INSERT INTO memories VALUES (?, ?) ON CONFLICT (match) DO UPDATE "
                         "SET changes = excluded.changes WHERE changes <> excluded.changes"_s,
                         {number, memory.toText()});
    }

    for (; first < match.roundCount(); first += roundsPerRow) {
        m_connection.run(u"INSERT OR REPLACE INTO moves VALUES (?, ?, ?)"_s,
                         {number, first, QString::fromStdString(lettersOfRow(match, first))});
    }
    return true;
}

void MatchQueries::keepForgotten(MatchInfo &info)
{
    for (const Seat seat : bothSeats) {
        const QVariant stored = m_connection.value(
            u"SELECT forgotten%1 FROM matches WHERE id = ?"_s.arg(numberOf(seat)), {info.id});
        info.forgotten[seat] = std::max(info.forgotten[seat], std::min(stored.toInt(), maxRounds));
    }
}

void MatchQueries::remove(const QString &id)
{
    m_connection.run(u"DELETE FROM matches WHERE id = ?"_s, {id});
}

} // namespace jokenpo
