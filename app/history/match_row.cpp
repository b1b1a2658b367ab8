#include "history/match_row.h"

#include "text/enum_id.h"

#include <QSqlQuery>
#include <QTimeZone>

#include <algorithm>

namespace jokenpo {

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
                     result ? static_cast<int>(*result) : QVariant()};
    for (const Seat seat : bothSeats) {
        const PlayerRef &player = info.players[seat];
        row << player.name() << player.toText() << info.forfeits[seat] << match.tally(seat).score
            << match.tally(seat).wins;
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
    info.started = QDateTime::fromMSecsSinceEpoch(next().toLongLong(), QTimeZone::utc());
    summary.rules = {fromId(next().toString(), allVariants, variantId).value_or(Variant::Spock),
                     fromId(next().toString(), allLengths, lengthId).value_or(Length::Free),
                     next().toInt(),
                     fromId(next().toString(), allScorings, scoringId).value_or(Scoring::Simple)};
    info.warmUp = next().toInt();
    if (const QVariant seed = next(); !seed.isNull())
        info.seed = seed.toULongLong();
    info.isAssisted = next().toBool();
    info.isOpen = next().toBool();
    summary.rounds = next().toInt();
    if (const QVariant result = next(); !result.isNull())
        summary.result = static_cast<Outcome>(std::clamp(result.toInt(), -1, 1));
    for (const Seat seat : bothSeats) {
        const QString name = next().toString();
        info.players[seat] = PlayerRef::fromText(next().toString()).withName(name);
        info.forfeits[seat] = next().toString();
        summary.scores[seat] = next().toInt();
        summary.wins[seat] = next().toInt();
    }
    return summary;
}

} // namespace jokenpo
