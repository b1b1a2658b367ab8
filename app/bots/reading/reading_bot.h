#pragma once

#include "bots/reading/guard.h"
#include "core/bot.h"

namespace jokenpo {

/// A bot that forecasts the opponent from a sum of named parts, and answers behind a Guard.
class ReadingBot : public Bot
{
public:
    explicit ReadingBot(const BotSettings &settings);

    [[nodiscard]] Move choose(Rng &rng) const final;
    void observe(Move own, Move opponent) final;
    [[nodiscard]] std::optional<Explanation> explain() const final;
    [[nodiscard]] std::optional<Forecast> expect() const final;

    /// The chance of each of its own moves in the coming round.
    [[nodiscard]] Forecast moveChances() const;

protected:
    [[nodiscard]] const Wheel &wheel() const { return m_wheel; }

    [[nodiscard]] virtual Scores forecast() const = 0;
    virtual void learn(Place own, Place opponent) = 0;

    /// The parts of the forecast, in any order.
    [[nodiscard]] virtual Reasons reasons() const = 0;

private:
    Wheel m_wheel;
    Guard m_guard;
};

/// Draws a place with these chances.
Place drawPlace(const Wheel &wheel, const Scores &chances, Rng &rng);

} // namespace jokenpo
