#pragma once

#include "bots/champion/fitted_sum.h"
#include "bots/champion/history_matcher.h"
#include "bots/champion/methods.h"
#include "bots/champion/score_matrix.h"

namespace jokenpo::champion {

/// Runs every one of the methods() on one player.
class Predictors
{
public:
    explicit Predictors(const MoveCycle &cycle);

    void add(Position move, Position faced);

    /// Each method's prediction for the player's next move. No score is negative.
    [[nodiscard]] const ScoreMatrix &predictions() const { return m_predictions; }

private:
    struct Predictor
    {
        const Method *method = nullptr;
        std::vector<int> parts; ///< Indices into methods().
        std::optional<ContextTable<Scores>> counts;
        std::optional<FittedSum> fit;
    };

    void count(Predictor &predictor, Position move);
    [[nodiscard]] Scores refit(FittedSum &fit, std::span<const int> indices, Position faced) const;
    [[nodiscard]] Scores predict(const Predictor &predictor) const;
    [[nodiscard]] Scores blend(const Predictor &predictor) const;

    MoveCycle m_cycle;
    RecentRounds m_recent;
    HistoryMatcher m_history;
    std::vector<Predictor> m_predictors;
    ScoreMatrix m_predictions;
};

} // namespace jokenpo::champion
