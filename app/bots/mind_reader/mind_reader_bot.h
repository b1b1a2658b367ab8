#pragma once

#include "bots/mind_reader/forecaster.h"
#include "bots/reading/habit_log.h"
#include "bots/reading/reading_bot.h"

namespace jokenpo {

/// Forecasts people: it starts from what most of them do, and learns how this one differs.
class MindReaderBot final : public ReadingBot
{
public:
    /// `weights` must outlive it.
    explicit MindReaderBot(const BotSettings &settings,
                           const mind_reader::Weights &weights = mind_reader::Weights::builtIn());

private:
    [[nodiscard]] Scores forecast() const override { return m_forecaster.forecast(); }
    void learn(Place own, Place opponent) override;
    [[nodiscard]] Reasons reasons() const override;
    [[nodiscard]] Scores pushOf(const Context &context) const;

    mind_reader::Forecaster m_forecaster;
    std::vector<HabitLog> m_logs;
};

} // namespace jokenpo
