#include "model/tournament/show_slot.h"

#include <algorithm>

using namespace std::chrono_literals;

namespace jokenpo {

ShowSlot ShowSlot::fit(Duration timeLeft, qint64 matchesLeft, int rounds)
{
    const qint64 slotsLeft = std::clamp<qint64>(timeLeft / shortest, 1, matchesLeft);
    const Duration length = std::max<Duration>(timeLeft / slotsLeft, shortest / 2);
    const Duration result = std::min<Duration>(length * 2 / 5, 4s);
    // With time to spare the show ends early, as less than a round a second would drag.
    return {.matches = matchesLeft / slotsLeft,
            .playing = std::min<Duration>(length - result, rounds * 1s),
            .result = result};
}

} // namespace jokenpo
