#pragma once

#include "bots/forecasting/weight_file.h"
#include "bots/mind_reader/contexts.h"

namespace jokenpo::mind_reader {

inline constexpr std::array<float, 2> reliabilityDecays{0.85F, 0.985F};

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

/// One number for each thing that makes the adjusted forecast more or less confident: that the
/// player won the last round, that they are new to the bot, and that they are very new.
using LogitScaleTerms = std::array<float, 3>;

struct Weights
{
    /// Sets every weight to zero.
    Weights();

    /// The population model: a logit for each first move, and for each move relative to the origin
    /// of each of the populationContexts.
    std::array<float, populationMoveCount> firstMove{};
    /// In each table, the `populationMoveCount` logits of one context value are adjacent.
    std::array<std::vector<float>, populationContexts.size()> population;

    std::vector<FeatureWeights> features; ///< In the order of featureSources().

    /// The adjusted forecast's logits are multiplied by 1 plus the sum of these weighted terms.
    LogitScaleTerms logitScale{};

    /// Every weight, labelled as in the weight file. There "crowd" stands for the population model,
    /// "first guess" for `base`, "trust" for `reliability`, "reading" for the bot's habits and
    /// "boldness" for `logitScale`.
    std::vector<WeightLine> lines();

    /// The two parts of lines().
    std::vector<WeightLine> populationLines();
    std::vector<WeightLine> playerLines();

    static const Weights &builtIn();
};

} // namespace jokenpo::mind_reader
