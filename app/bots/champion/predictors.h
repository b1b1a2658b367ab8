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

    /// Each method's tally for the player's next move. No tally is negative.
    [[nodiscard]] const ScoreMatrix &tallies() const { return m_tallies; }

private:
    struct Predictor
    {
        const Method *method = nullptr;
        std::optional<ContextTable<Scores>> counts;
        std::span<const float> weights; ///< The weight of a past round, by its age.
        std::span<const int> parts;     ///< Indices into methods().
        std::optional<FittedSum> fit;
    };

    void count(Predictor &predictor, Position move);
    [[nodiscard]] Scores refit(FittedSum &fit, std::span<const int> indices, Position faced) const;
    [[nodiscard]] Scores tally(const Predictor &predictor) const;
    [[nodiscard]] Scores blend(const Predictor &predictor) const;

    MoveCycle m_cycle;
    RecentRounds m_recent;
    HistoryMatcher m_history;
    std::vector<Predictor> m_predictors;
    ScoreMatrix m_tallies;
};

} // namespace jokenpo::champion
