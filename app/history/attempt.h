#pragma once

#include <QDateTime>

namespace jokenpo {

/// One try at a challenge. It is kept apart from its match, so deleting a match loses no star.
struct Attempt
{
    QString id;
    QString personId;  ///< As PlayerRef::id() gives it.
    QString challenge; ///< The challenge's key.
    QDate day;         ///< The date whose mystery it was. Null for the other challenges.
    QDateTime started;
    int rounds = 0;
    int reads = 0; ///< By the opponent, or by an onlooker if the opponent makes no forecast.
    int hints = 0;
    int stars = 0; ///< 0 if it failed or was left.

    bool operator==(const Attempt &) const = default;
};

} // namespace jokenpo
