#pragma once

#include "core/rng.h"

#include <QDateTime>

#include <optional>

namespace jokenpo {

/// One try at a challenge. It is kept apart from its match, so deleting a match loses no star.
struct Attempt
{
    QString id;
    QString personId;  ///< As PlayerRef::id() gives it.
    QString challenge; ///< The challenge's key.
    QDate day;         ///< The date whose mystery it was. Null for the other challenges.
    QDateTime started;
    int throws = 0;
    int hints = 0;
    int stars = 0; ///< 0 until it has passed.

    /// With these two it can be resumed. An attempt from release 0.2.0 has neither.
    std::optional<Seed> seed;
    QString steps;

    bool isLate = false; ///< An earlier day's mystery, which does not count for the streak.

    bool operator==(const Attempt &) const = default;
};

} // namespace jokenpo
