#pragma once

#include "bots/forecasting/weight_file.h"
#include "bots/mind_reader/contexts.h"

namespace jokenpo::mind_reader {

inline constexpr std::array reliabilityDecays{0.85F, 0.985F};

/// The population model covers only the classic game, since its training games have three moves.
inline constexpr int populationMoveCount = 3;

struct FeatureWeights
{
    /// The feature's weight in the base forecast, whose errors are used to measure reliability.
    float base = 0;
    /// Its weight in the adjusted forecast when its reliability is zero.
    float forecast = 0;
    /// Added to `forecast` for each unit of the reliability's z-score.
    std::array<float, reliabilityDecays.size()> reliability{};
};

struct Weights
{
    /// Sets every weight to zero.
    Weights();

    /// The population model: a logit for each first move, and for each move relative to the origin
    /// of each of the populationContexts.
    std::array<float, populationMoveCount> firstMove{};
    /// In each table, a situation's `populationMoveCount` logits are adjacent.
    std::array<std::vector<float>, populationContexts.size()> population;

    std::vector<FeatureWeights> features; ///< In the order of featureSources().

    /// The probability that a stranger is choosing at random. It is chosen, not fitted.
    float randomPrior = 0.25F;

    /// Every fitted weight, labelled as in the weight file. There "crowd" stands for the population model,
    /// "first guess" for `base`, "trust" for `reliability` and "reading" for the bot's habits.
    std::vector<WeightLine> lines();

    static const Weights &builtIn();
};

} // namespace jokenpo::mind_reader
