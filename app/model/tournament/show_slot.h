#pragma once

#include <QtGlobal>

#include <chrono>

namespace jokenpo {

/// The time that one match gets in a show of a fixed length.
struct ShowSlot
{
    using Duration = std::chrono::milliseconds;

    /// An audience needs this long to read two names and a result.
    static constexpr Duration shortest{4000};

    /// How many matches the slot stands for. One of them is shown, and all are counted.
    qint64 matches = 1;
    Duration playing{};
    Duration result{}; ///< How long the result then stays up.

    /// The next slot. It is worked out anew for each match, which makes up for any time that was
    /// lost or gained.
    static ShowSlot fit(Duration timeLeft, qint64 matchesLeft, int rounds);
};

} // namespace jokenpo
