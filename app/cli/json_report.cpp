#include "cli/json_report.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace Qt::StringLiterals;

namespace jokenpo::cli {
namespace {

QJsonObject toJson(const Standing &row, const QString &name, const PlayerRef &bot)
{
    QJsonObject object{{u"rank"_s, row.rank},
                       {u"name"_s, name},
                       {u"bot"_s, bot.dataName()},
                       {u"points"_s, row.points},
                       {u"won"_s, row.won},
                       {u"drawn"_s, row.drawn},
                       {u"lost"_s, row.lost},
                       {u"forfeits"_s, row.forfeits},
                       {u"points_per_round"_s, row.pointsPerRound},
                       {u"margin_95"_s, row.margin ? QJsonValue(*row.margin) : QJsonValue()}};
    if (const std::optional<Fault> &fault = row.firstFault) {
        object[u"first_forfeit"] = QJsonObject{
            {u"kind"_s, fault->id()}, {u"round"_s, fault->round}, {u"reason"_s, fault->reason()}};
    }
    return object;
}

} // namespace

QByteArray jsonReport(const Plan &plan, const Results &results)
{
    const QStringList names = entrantNames(plan, results.roster, Audience::Data);
    QJsonArray standings;
    for (const Standing &row : results.standings.ranked())
        standings << toJson(row, names[row.entrant], plan.entrants[row.entrant]);

    const QString seed = QString::number(plan.seed);
    const QJsonObject report{{u"seed_text"_s, seed},
                             {u"variant"_s, QLatin1StringView(variantId(plan.rules.variant))},
                             {u"scoring"_s, QLatin1StringView(scoringId(plan.rules.scoring))},
                             {u"rounds"_s, plan.rules.count},
                             {u"games"_s, plan.games},
                             {u"standings"_s, standings}};
    // QJsonValue has no unsigned 64-bit number.
    return QJsonDocument(report).toJson().insert(1, "\n    \"seed\": " + seed.toLatin1() + ',');
}

} // namespace jokenpo::cli
