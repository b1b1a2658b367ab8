#pragma once

#include "analysis/forecast_log.h"
#include "core/bot.h"
#include "core/progress.h"

#include <deque>

namespace jokenpo {

/// One bot's forecasts of one seat's moves through a match. It keeps the forecast of every round,
/// but full explanations, which are slow to make, only for the latest rounds.
class ForecastTrack
{
public:
    ForecastTrack() = default;

    /// `bot` must be fresh and make forecasts. It sits opposite `subject`. In a bet the guesses are
    /// read from that seat's moves, and otherwise from the forecasts.
    ForecastTrack(std::unique_ptr<Bot> bot, Variant variant, Seat subject, int maxExplanations,
                  bool isBet = false);

    /// Tells the bot those of the match's rounds that it has not seen yet.
    void feed(std::span<const Round> rounds, const Progress &progress = {});

    /// From the coming round on the forecasts are those of this fresh bot. It is first told
    /// `knownRounds`, which must be the latest of those that were fed.
    void replaceBot(std::unique_ptr<Bot> bot, std::span<const Round> knownRounds);

    /// Asks the bot about the coming round again. An external bot's forecast can arrive late.
    void refresh();

    [[nodiscard]] const ForecastLog &log() const { return m_log; }

    /// Explanations are kept from the round with this index, counted from 0, to the coming round.
    [[nodiscard]] int firstExplained() const;

    /// For a round that is not kept it gives the nearest one that is.
    [[nodiscard]] const Explanation &explanation(int roundIndex) const;

private:
    [[nodiscard]] Explanation explain() const;

    std::unique_ptr<Bot> m_bot;
    Variant m_variant = Variant::Classic;
    bool m_isBet = false;
    Seat m_subject = Seat::One;
    int m_maxExplanations = 0;
    int m_firstKnownRound = 0; ///< The index of the first round that the bot has been told.
    ForecastLog m_log;
    std::deque<Explanation> m_explanations;
};

} // namespace jokenpo
