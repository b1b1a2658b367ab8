#pragma once

#include "history/stored_match.h"

#include <QVariantList>

class QSqlQuery;

namespace jokenpo {

/// The columns of `matches`, in the order of rowFor() and summaryAt().
inline constexpr QLatin1StringView matchColumns(
    "number, id, started, variant, length, count, scoring, warm_up, seed, assisted, open, "
    "rounds, result, name1, bot1, forfeit1, score1, wins1, name2, bot2, forfeit2, score2, wins2");

/// A null `number` lets the table choose one.
QVariantList rowFor(const QVariant &number, const MatchInfo &info, const Match &match);

MatchSummary summaryAt(const QSqlQuery &row);

} // namespace jokenpo
