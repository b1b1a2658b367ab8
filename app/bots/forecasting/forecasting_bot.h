#pragma once

#include "bots/forecasting/guard.h"
#include "core/bot.h"

namespace jokenpo {

/// Base class of the Mind Reader and the Champion. A subclass forecasts the opponent's move and
/// gives its reasons; this class chooses the reply, through a Guard.
class ForecastingBot : public Bot
{
public:
    ForecastingBot(const BotSettings &settings, const LossLimit &limit);

    [[nodiscard]] Move choose(Rng &rng) const final;
    void observe(Move own, Move opponent) final;
    [[nodiscard]] std::optional<Explanation> explain() const final;
    [[nodiscard]] std::optional<Forecast> expect() const final;

    /// The probability that the bot plays each move in the coming round.
    [[nodiscard]] Forecast moveChances() const;

protected:
    [[nodiscard]] const MoveCycle &cycle() const { return m_cycle; }

    [[nodiscard]] virtual Scores forecast() const = 0;
    virtual void learn(Position own, Position opponent) = 0;

    /// What each topic contributes to the forecast, whose likeliest move is `expected`.
    [[nodiscard]] virtual Reasons reasons(Move expected) const = 0;

private:
    MoveCycle m_cycle;
    Guard m_guard;
};

/// Draws a random position with the given probabilities.
Position drawPosition(const MoveCycle &cycle, const Scores &chances, Rng &rng);

} // namespace jokenpo
