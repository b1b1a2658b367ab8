#pragma once

#include "bots/forecasting/weight_file.h"
#include "bots/mind_reader/contexts.h"

namespace jokenpo::mind_reader {

inline constexpr std::array reliabilityDecays{0.85F, 0.985F};

/// People were recorded with three moves only.
inline constexpr int populationMoveCount = 3;

struct FeatureWeights
{
    float base = 0; ///< In the guess against whose errors trust is measured.
    float forecast = 0;
    std::array<float, reliabilityDecays.size()>
        reliability{}; ///< Added to `forecast`, per unit of trust.
};

struct Weights
{
    /// All zero.
    Weights();

    /// What people in general do: a score for each move, measured from the context's origin.
    std::array<float, populationMoveCount> firstMove{};
    std::array<std::vector<float>, populationContexts.size()>
        population; ///< Situation by situation.

    std::vector<FeatureWeights> features; ///< In the order of clueSources().

    /// Every weight, under the names used in the file.
    std::vector<WeightLine> lines();

    static const Weights &builtIn();
};

} // namespace jokenpo::mind_reader
