#pragma once

#include "bots/table/bot_table.h"
#include "core/bot.h"

namespace jokenpo {

/// Plays by a table. It makes no forecast.
class TableBot final : public Bot
{
public:
    explicit TableBot(const BotTable &table);

    [[nodiscard]] Move choose(Rng &rng) const override;
    void observe(Move own, Move opponent) override { m_now = &m_after[own][opponent]; }

private:
    /// For each move, the chance of playing it or one before it.
    using Thresholds = Forecast;

    static Thresholds thresholdsOf(const Forecast &chances);

    Thresholds m_first;
    PerMove<PerMove<Thresholds>> m_after; ///< By its own last move, then the opponent's.
    const Thresholds *m_now = &m_first;
};

} // namespace jokenpo
