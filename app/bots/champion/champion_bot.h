#pragma once

#include "bots/champion/ensemble.h"
#include "bots/forecasting/forecasting_bot.h"
#include "bots/forecasting/habit_log.h"

namespace jokenpo {

/// The strong bot for playing against programs. It is a mixture of hundreds of experts, each
/// weighted by how well it has predicted this match so far.
class ChampionBot final : public ForecastingBot
{
public:
    /// Leaves room for bad luck against a strong program, but little for a prepared list of moves.
    static constexpr LossLimit lossLimit{.base = 9, .perRound = 0.01};

    /// `weights` must outlive this object.
    explicit ChampionBot(const BotSettings &settings, const champion::GatingWeights &weights =
                                                          champion::GatingWeights::builtIn());

private:
    struct PastRound
    {
        champion::Votes votes;
        Position actual = 0;
    };

    /// An expert with its current weight, and what it adds to each move's logit.
    struct WeightedExpert
    {
        champion::ExpertId id;
        float weight = 0;
        Topic topic = Topic::Population;
        Scores contribution{};
    };

    [[nodiscard]] Scores forecast() const override { return m_ensemble.forecast(); }
    void learn(Position own, Position opponent) override;
    [[nodiscard]] Reasons reasons(Move expected) const override;
    [[nodiscard]] std::vector<WeightedExpert> weightedExperts() const;
    [[nodiscard]] HitCount recordOf(const WeightedExpert &expert) const;

    champion::Ensemble m_ensemble;
    /// Ring buffer of the latest rounds, for the hit counts that explanations quote.
    std::vector<PastRound> m_pastRounds;
    int m_rounds = 0;
    HabitLog m_habits;
};

} // namespace jokenpo
