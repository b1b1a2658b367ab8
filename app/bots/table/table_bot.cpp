#include "bots/table/table_bot.h"

#include <algorithm>
#include <numeric>

namespace jokenpo {

TableBot::TableBot(const BotTable &table)
    : m_first(thresholdsOf(table.chancesAfter(std::nullopt)))
{
    for (const Move own : movesOf(table.shape.variant)) {
        for (const Move theirs : movesOf(table.shape.variant))
            m_after[own][theirs] = thresholdsOf(table.chancesAfter(LastRound{own, theirs}));
    }
}

Move TableBot::choose(Rng &rng) const
{
    const double draw = rng.fraction();
    return static_cast<Move>(
        std::ranges::count_if(m_now->values, [draw](double limit) { return limit <= draw; }));
}

TableBot::Thresholds TableBot::thresholdsOf(const Forecast &chances)
{
    Thresholds thresholds;
    std::partial_sum(chances.values.begin(), chances.values.end(), thresholds.values.begin());
    // This makes the last possible move's threshold exactly 1, so no draw gets past it.
    const double total = thresholds.values.back();
    for (double &threshold : thresholds.values)
        threshold /= total;
    return thresholds;
}

} // namespace jokenpo
