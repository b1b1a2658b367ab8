#pragma once

#include "bots/champion/ensemble.h"
#include "bots/forecasting/forecasting_bot.h"
#include "bots/forecasting/habit_log.h"

namespace jokenpo {

/// Forecasts programs: hundreds of experts vote, and are trusted by their track records.
class ChampionBot final : public ForecastingBot
{
public:
    /// `weights` must outlive it.
    explicit ChampionBot(const BotSettings &settings, const champion::GatingWeights &weights =
                                                          champion::GatingWeights::builtIn());

private:
    struct PastRound
    {
        champion::Votes votes;
        Position actual = 0;
    };

    /// An expert, and what it adds to each move's score.
    struct WeightedExpert
    {
        champion::ExpertId id;
        float weight = 0;
        Topic topic = Topic::Crowd;
        Scores contribution{};
    };

    [[nodiscard]] Scores forecast() const override { return m_ensemble.forecast(); }
    void learn(Position own, Position opponent) override;
    [[nodiscard]] Reasons reasons() const override;
    [[nodiscard]] std::vector<WeightedExpert> weightedExperts() const;
    [[nodiscard]] Score recordOf(const WeightedExpert &expert) const;

    champion::Ensemble m_ensemble;
    std::vector<PastRound>
        m_pastRounds; ///< A ring of the latest rounds, kept to quote records from.
    RecentRounds m_recent;
    std::vector<HabitLog> m_logs; ///< Of the contexts that can be put into words.
};

} // namespace jokenpo
