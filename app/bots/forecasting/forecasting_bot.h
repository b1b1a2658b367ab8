#pragma once

#include "bots/forecasting/guard.h"
#include "core/bot.h"

namespace jokenpo {

/// A bot that forecasts the opponent from a sum of named parts, and answers behind a Guard.
class ForecastingBot : public Bot
{
public:
    explicit ForecastingBot(const BotSettings &settings);

    [[nodiscard]] Move choose(Rng &rng) const final;
    void observe(Move own, Move opponent) final;
    [[nodiscard]] std::optional<Explanation> explain() const final;
    [[nodiscard]] std::optional<Forecast> expect() const final;

    /// The chance of each of its own moves in the coming round.
    [[nodiscard]] Forecast moveChances() const;

protected:
    [[nodiscard]] const MoveCycle &cycle() const { return m_cycle; }

    [[nodiscard]] virtual Scores forecast() const = 0;
    virtual void learn(Position own, Position opponent) = 0;

    /// The parts of the forecast, in any order.
    [[nodiscard]] virtual Reasons reasons() const = 0;

private:
    MoveCycle m_cycle;
    Guard m_guard;
};

/// Draws a place with these chances.
Position drawPosition(const MoveCycle &cycle, const Scores &chances, Rng &rng);

} // namespace jokenpo
