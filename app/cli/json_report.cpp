#include "cli/json_report.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace Qt::StringLiterals;

namespace jokenpo::cli {
namespace {

QJsonValue textOrNull(const QString &text)
{
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

QJsonObject toJson(const Standing &row, const QString &name, const PlayerRef &bot,
                   const BotStatus &startup)
{
    QJsonObject object{{u"rank"_s, row.rank},
                       {u"name"_s, name},
                       {u"bot"_s, bot.dataName()},
                       {u"student"_s, textOrNull(bot.student())},
                       {u"bot_name"_s, textOrNull(startup.name)},
                       {u"points"_s, row.points},
                       {u"won"_s, row.won},
                       {u"drawn"_s, row.drawn},
                       {u"lost"_s, row.lost},
                       {u"forfeits"_s, row.forfeits},
                       {u"points_per_round"_s, row.pointsPerRound},
                       {u"margin_95"_s, row.margin ? QJsonValue(*row.margin) : QJsonValue()}};
    if (row.firstFault)
        object[u"first_forfeit"] = forfeitToJson(*row.firstFault);
    return object;
}

} // namespace

QByteArray jsonReport(const Results &results)
{
    const Plan &plan = results.plan;
    const QStringList names = entrantNames(plan, results.roster, Audience::Data);
    QJsonArray standings;
    for (const Standing &row : results.standings.ranked())
        standings << toJson(row, names[row.entrant], plan.entrants[row.entrant],
                            results.roster[row.entrant]);
    const QLatin1StringView rankBy(rankByIds.at(static_cast<std::size_t>(plan.rankBy)));
    return jsonWithSettings(plan, {{u"rank_by"_s, rankBy}, {u"standings"_s, standings}});
}

QByteArray jsonWithSettings(const Plan &plan, QJsonObject report)
{
    const QString seed = QString::number(plan.seed);
    report[u"seed_text"] = seed;
    report[u"variant"] = QLatin1StringView(variantId(plan.rules.variant));
    report[u"scoring"] = QLatin1StringView(scoringId(plan.rules.scoring));
    report[u"rounds"] = plan.rules.count;
    report[u"games"] = plan.games;
    report[u"isolated"] = plan.isolatesBots;
    // QJsonValue has no unsigned 64-bit number.
    return QJsonDocument(report).toJson().insert(1, "\n    \"seed\": " + seed.toLatin1() + ',');
}

QJsonObject forfeitToJson(const Fault &fault)
{
    return {{u"kind"_s, fault.id()}, {u"round"_s, fault.round}, {u"reason"_s, fault.reason()}};
}

} // namespace jokenpo::cli
