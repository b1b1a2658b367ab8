#pragma once

#include "bots/forecasting/forecasting_bot.h"
#include "bots/forecasting/habit_log.h"
#include "bots/mind_reader/forecaster.h"

namespace jokenpo {

/// The strong bot for playing against people. It starts from what most people do, and learns how
/// this player differs, in this match and in those that it remembers.
class MindReaderBot final : public ForecastingBot
{
public:
    /// People seldom get this far ahead, but a prepared list of moves does. The limit grows quickly
    /// so that a lucky player does not face random moves for long.
    static constexpr LossLimit lossLimit{.base = 3, .perRound = 0.04};

    /// `weights` must outlive this object.
    explicit MindReaderBot(const BotSettings &settings,
                           const mind_reader::Weights &weights = mind_reader::Weights::builtIn());

private:
    [[nodiscard]] Scores forecast() const override { return m_forecaster.forecast(); }
    void learn(Position own, Position opponent) override;
    [[nodiscard]] Reasons reasons(Move expected) const override;
    [[nodiscard]] Scores contributionOf(const Context &context) const;

    mind_reader::Forecaster m_forecaster;
    HabitLog m_habits;
};

} // namespace jokenpo
