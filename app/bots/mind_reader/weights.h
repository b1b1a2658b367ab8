#pragma once

#include "bots/mind_reader/contexts.h"
#include "bots/reading/weight_file.h"

namespace jokenpo::mind_reader {

inline constexpr std::array trustDecays{0.85F, 0.985F};

/// People were recorded with three moves only.
inline constexpr int crowdPlaces = 3;

struct ClueWeights
{
    float firstGuess = 0; ///< In the guess against whose errors trust is measured.
    float forecast = 0;
    std::array<float, trustDecays.size()> trust{}; ///< Added to `forecast`, per unit of trust.
};

struct Weights
{
    /// All zero.
    Weights();

    /// What people in general do: a score for each move, measured from the context's origin.
    std::array<float, crowdPlaces> firstMove{};
    std::array<std::vector<float>, crowdContexts.size()> crowd; ///< Situation by situation.

    std::vector<ClueWeights> clues; ///< In the order of clueSources().

    /// Every weight, under the names used in the file.
    std::vector<WeightLine> lines();

    static const Weights &builtIn();
};

} // namespace jokenpo::mind_reader
