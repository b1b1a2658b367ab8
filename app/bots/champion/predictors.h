#pragma once

#include "bots/champion/fitted_sum.h"
#include "bots/champion/methods.h"
#include "bots/champion/panel.h"
#include "bots/champion/precedents.h"

namespace jokenpo::champion {

/// Runs every one of the methods() on one player.
class Predictors
{
public:
    explicit Predictors(const Wheel &wheel);

    void add(Place move, Place faced);

    /// What speaks for each of the player's coming moves. No tally is negative.
    [[nodiscard]] const Panel &tallies() const { return m_tallies; }

private:
    struct Predictor
    {
        const Method *method = nullptr;
        std::optional<ContextTable<Scores>> counts;
        std::span<const float> weights; ///< By age.
        std::span<const int> parts;     ///< Their seats.
        std::optional<FittedSum> fit;
    };

    void count(Predictor &predictor, Place move);
    [[nodiscard]] Scores refit(FittedSum &fit, std::span<const int> seats, Place faced) const;
    [[nodiscard]] Scores tally(const Predictor &predictor) const;
    [[nodiscard]] Scores blend(const Predictor &predictor) const;

    Wheel m_wheel;
    Trail m_trail;
    Precedents m_precedents;
    std::vector<Predictor> m_predictors;
    Panel m_tallies;
};

} // namespace jokenpo::champion
