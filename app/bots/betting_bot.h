#pragma once

#include "core/bot.h"

namespace jokenpo {

/// Plays the bet with another bot's forecasts. It guesses the likeliest move, and throws the answer
/// to that guess. Its first guess is random, so that a player cannot learn it.
class BettingBot final : public Bot
{
public:
    /// `forecaster` must make forecasts.
    BettingBot(Variant variant, std::unique_ptr<Bot> forecaster);

    [[nodiscard]] Move choose(Rng &rng) const override;
    void observe(Move own, Move opponent) override;
    [[nodiscard]] std::optional<Explanation> explain() const override;
    [[nodiscard]] std::optional<Forecast> expect() const override;

private:
    [[nodiscard]] Forecast forecast() const;

    Variant m_variant;
    std::unique_ptr<Bot> m_forecaster;
    bool m_isOpening = true;
};

} // namespace jokenpo
