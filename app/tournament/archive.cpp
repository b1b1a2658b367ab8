#include "tournament/archive.h"

#include "core/move_letters.h"
#include "text/enum_id.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace jokenpo {
namespace {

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
    return record;
}

} // namespace

QByteArray Archive::toBytes() const
{
    QJsonArray entrants;
    for (std::size_t index = 0; const PlayerRef &bot : plan.entrants) {
        const BotStatus &startup = roster[index++];
        entrants << QJsonObject{{u"bot"_s, bot.toText()},
                                {u"name"_s, startup.name},
                                {u"fault"_s, Fault::toText(startup.fault)},
                                {u"log"_s, startup.log}};
    }
    QJsonArray matches;
    for (const MatchRecord &record : records)
        matches << recordToJson(record);
    const QJsonObject json{{u"variant"_s, QLatin1StringView(variantId(plan.rules.variant))},
                           {u"scoring"_s, QLatin1StringView(scoringId(plan.rules.scoring))},
                           {u"rounds"_s, plan.rules.count},
                           {u"games"_s, plan.games},
                           {u"seed"_s, QString::number(plan.seed)},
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
    plan.rules.variant =
        fromId(json[u"variant"].toString(), allVariants, variantId).value_or(Variant::Classic);
    plan.rules.scoring =
        fromId(json[u"scoring"].toString(), allScorings, scoringId).value_or(Scoring::Streak);
    plan.rules.count = json[u"rounds"].toInt(1);
    plan.games = json[u"games"].toInt(1);
    plan.seed = json[u"seed"].toString().toULongLong();

    const QJsonArray entrants = json[u"entrants"].toArray();
    for (const QJsonValue entrant : entrants) {
        plan.entrants << PlayerRef::fromText(entrant[u"bot"].toString());
        archive.roster.push_back({.name = entrant[u"name"].toString(),
                                  .fault = Fault::fromText(entrant[u"fault"].toString()),
                                  .log = entrant[u"log"].toString()});
    }
    const QJsonArray matches = json[u"matches"].toArray();
    for (const QJsonValue match : matches) {
        progress.report(archive.records.size(), matches.size());
        std::optional<MatchRecord> record = recordFromJson(match, plan);
        if (!record)
            return std::nullopt;
        archive.records.push_back(std::move(*record));
    }
    return archive.records.empty() ? std::nullopt : std::optional(std::move(archive));
}

} // namespace jokenpo
