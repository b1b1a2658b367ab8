#include "tournament/archive.h"

#include "core/move_letters.h"
#include "text/enum_id.h"
#include "text/error.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

QJsonObject entrantToJson(const PlayerRef &bot, const RosterEntry &startup)
{
    QJsonObject rubricMatches;
    for (const auto [id, match] : startup.rubricMatches.asKeyValueRange()) {
        rubricMatches[id] = QJsonObject{{u"won"_s, match.won},
                                        {u"lost"_s, match.lost},
                                        {u"fault"_s, Fault::toText(match.fault)},
                                        {u"log"_s, match.log}};
    }
    QJsonObject json{{u"bot"_s, bot.toText()},
                     {u"name"_s, startup.name},
                     {u"fault"_s, Fault::toText(startup.fault)},
                     {u"log"_s, startup.log},
                     {u"slips"_s, static_cast<int>(startup.warnings.slips.toInt())},
                     {u"convention"_s, static_cast<int>(startup.entryPoint.convention)},
                     {u"function"_s, startup.entryPoint.function},
                     {u"rubric_matches"_s, rubricMatches},
                     {u"digest"_s, QString::fromLatin1(startup.digest.toHex())}};
    if (const Submission *submission = bot.submission()) {
        json[u"submission"] =
            QJsonObject{{u"student"_s, submission->student},
                        {u"id"_s, submission->id},
                        {u"source"_s, submission->source},
                        {u"file"_s, submission->file},
                        {u"moodle"_s, submission->isInMoodle},
                        {u"picked"_s, submission->isPicked},
                        {u"parts"_s, QJsonArray::fromStringList(submission->assignedParts)},
                        {u"starter"_s, submission->starters.contains(submission->file)},
                        {u"fingerprint"_s, QString::fromLatin1(submission->fingerprint().toHex())},
                        {u"problem"_s, Fault::toText(submission->problem)}};
    }
    return json;
}

PlayerRef entrantFromJson(const QJsonValue &json)
{
    const QJsonValue submission = json[u"submission"];
    if (!submission.isObject())
        return PlayerRef::fromText(json[u"bot"].toString());
    const QString id = submission[u"id"].toString();
    const QString file = submission[u"file"].toString();
    // Before release 0.3.0 only Moodle's students had a number.
    return PlayerRef::fromSubmission(
        {.student = submission[u"student"].toString(),
         .id = id,
         .isInMoodle = submission[u"moodle"].toBool(id.toLongLong() > 0),
         .source = submission[u"source"].toString(),
         .file = file,
         .problem = Fault::fromText(submission[u"problem"].toString()),
         .isPicked = submission[u"picked"].toBool(),
         .assignedParts = submission[u"parts"].toVariant().toStringList(),
         .fingerprints = {{Program{file}.file(),
                           QByteArray::fromHex(submission[u"fingerprint"].toString().toLatin1())}},
         .starters = submission[u"starter"].toBool() ? QStringList{file} : QStringList()});
}

RosterEntry rosterEntryFromJson(const QJsonValue &json)
{
    RosterEntry entry{
        {.name = json[u"name"].toString(),
         .fault = Fault::fromText(json[u"fault"].toString()),
         .warnings = {.slips = Slips::fromInt(json[u"slips"].toInt())},
         .log = json[u"log"].toString(),
         .entryPoint = {static_cast<EntryPoint::Convention>(json[u"convention"].toInt()),
                        json[u"function"].toString()}},
        QByteArray::fromHex(json[u"digest"].toString().toLatin1())};
    for (const QString &id : json[u"rubric_matches"].toObject().keys()) {
        const QJsonValue match = json[u"rubric_matches"][id];
        entry.rubricMatches[id] = {match[u"won"].toInt(), match[u"lost"].toInt(),
                                   Fault::fromText(match[u"fault"].toString()),
                                   match[u"log"].toString()};
    }
    return entry;
}

/// Release 0.2.0 forgave no slip. Without its digest, a bot that it made forfeit plays again.
void reopenForfeits(Archive &archive)
{
    for (const MatchRecord &record : std::as_const(archive.records)) {
        for (const Seat seat : bothSeats) {
            if (const std::optional<Fault> &fault = record.sides[seat].fault;
                fault && fault->wasRunning())
                archive.roster[record.pairing.entrants[seat]].digest.clear();
        }
    }
}

/// Those that release 0.1.0 did not store keep their defaults.
void readSettings(const QJsonDocument &json, Plan &plan)
{
    plan.rules.variant =
        fromId(json[u"variant"].toString(), allVariants, variantId).value_or(Variant::Classic);
    plan.rules.scoring =
        fromId(json[u"scoring"].toString(), allScorings, scoringId).value_or(Scoring::Streak);
    plan.rules.count = json[u"rounds"].toInt(1);
    plan.games = json[u"games"].toInt(1);
    plan.seed = json[u"seed"].toString().toULongLong();
    plan.rankBy = json[u"rank_by"] == "wins"_L1 ? RankBy::Wins : RankBy::Points;
    plan.isolatesBots = json[u"isolated"].toBool();
    plan.keepsJavaPlayers = json[u"keeps_java_players"].toBool();
    plan.warmUp = json[u"warm_up"].toInt(plan.warmUp);
    plan.timeouts.move =
        std::chrono::milliseconds(json[u"move_timeout"].toInteger(plan.timeouts.move.count()));
    plan.timeouts.startUp = std::chrono::milliseconds(
        json[u"start_up_timeout"].toInteger(plan.timeouts.startUp.count()));
}

QJsonObject recordToJson(const MatchRecord &record)
{
    std::string letters;
    for (const PerSeat<Move> &moves : record.moves)
        letters += lettersOf(moves);
    QJsonArray sides;
    for (const Seat seat : bothSeats) {
        const MatchRecord::Side &side = record.sides[seat];
        sides << QJsonObject{{u"entrant"_s, record.pairing.entrants[seat]},
                             {u"score"_s, side.score},
                             {u"fault"_s, Fault::toText(side.fault)},
                             {u"log"_s, side.log}};
    }
    return {{u"game"_s, record.pairing.game},
            {u"void"_s, record.voidRounds},
            {u"sides"_s, sides},
            {u"moves"_s, QString::fromStdString(letters)}};
}

std::optional<MatchRecord> recordFromJson(const QJsonValue &json, const Plan &plan)
{
    MatchRecord record{.pairing = {.game = json[u"game"].toInt()}};
    for (const Seat seat : bothSeats) {
        const QJsonValue side = json[u"sides"][static_cast<int>(seat)];
        const int entrant = side[u"entrant"].toInt(-1);
        if (entrant < 0 || entrant >= plan.size())
            return std::nullopt;
        record.pairing.entrants[seat] = entrant;
        record.sides[seat] = {.score = side[u"score"].toInt(),
                              .fault = Fault::fromText(side[u"fault"].toString()),
                              .log = side[u"log"].toString()};
    }
    Match match(plan.rules);
    if (!playLetters(json[u"moves"].toString().toStdString(), match))
        return std::nullopt;
    for (const Round &round : match.rounds())
        record.moves.push_back(round.moves);
    record.voidRounds =
        std::clamp(json[u"void"].toInt(), 0, match.rules().count - match.roundCount());
    // Before release 0.3.0 a bot that forfeited was stored with the points that it had made.
    record.scoreForfeits(plan.rules);
    return record;
}

} // namespace

bool Archive::canHold(const Plan &plan)
{
    return plan.matchCount() <= maxMatches
           && plan.matchCount() * plan.rules.count <= maxRoundsInAll;
}

void Archive::add(MatchRecord record)
{
    constexpr qsizetype logBudget = 4'000'000;
    const qsizetype lastWords = logBudget / (2 * plan.matchCount());
    for (MatchRecord::Side &side : record.sides.values) {
        if (logSize > logBudget && side.log.size() > lastWords)
            side.log = u"[…]\n"_s + side.log.right(lastWords);
        logSize += side.log.size();
    }
    records << std::move(record);
}

QByteArray Archive::toBytes() const
{
    QJsonArray entrants;
    for (std::size_t index = 0; const PlayerRef &bot : plan.entrants) {
        entrants << entrantToJson(bot, roster[index++]);
    }
    QJsonArray matches;
    for (const MatchRecord &record : records)
        matches << recordToJson(record);
    const QJsonObject json{
        {u"variant"_s, QLatin1StringView(variantId(plan.rules.variant))},
        {u"scoring"_s, QLatin1StringView(scoringId(plan.rules.scoring))},
        {u"rounds"_s, plan.rules.count},
        {u"games"_s, plan.games},
        {u"seed"_s, QString::number(plan.seed)},
        {u"rank_by"_s, QLatin1StringView(rankByIds.at(static_cast<std::size_t>(plan.rankBy)))},
        {u"isolated"_s, plan.isolatesBots},
        {u"keeps_java_players"_s, plan.keepsJavaPlayers},
        {u"warm_up"_s, plan.warmUp},
        {u"move_timeout"_s, qint64{plan.timeouts.move.count()}},
        {u"start_up_timeout"_s, qint64{plan.timeouts.startUp.count()}},
        {u"rubric"_s, plan.rubric.value_or(Rubric{}).toText()},
        {u"entrants"_s, entrants},
        {u"matches"_s, matches}};
    constexpr int quickest = 1;
    return qCompress(QJsonDocument(json).toJson(QJsonDocument::Compact), quickest);
}

std::optional<Archive> Archive::fromBytes(const QByteArray &bytes, const Progress &progress)
{
    const QJsonDocument json =
        QJsonDocument::fromJson(bytes.isEmpty() ? bytes : qUncompress(bytes));
    Archive archive;
    Plan &plan = archive.plan;
    readSettings(json, plan);
    try {
        if (const QString rubric = json[u"rubric"].toString(); !rubric.isEmpty())
            plan.rubric = Rubric::fromText(rubric);
    } catch (const Error &) {
        return std::nullopt;
    }
    const QJsonArray entrants = json[u"entrants"].toArray();
    for (const QJsonValue entrant : entrants) {
        plan.entrants << entrantFromJson(entrant);
        archive.roster.push_back(rosterEntryFromJson(entrant));
    }
    const QJsonArray matches = json[u"matches"].toArray();
    for (const QJsonValue match : matches) {
        progress.report(archive.records.size(), matches.size());
        std::optional<MatchRecord> record = recordFromJson(match, plan);
        if (!record)
            return std::nullopt;
        archive.records.push_back(std::move(*record));
    }
    if (json[u"rubric"].isUndefined())
        reopenForfeits(archive);
    return archive.records.empty() ? std::nullopt : std::optional(std::move(archive));
}

} // namespace jokenpo
