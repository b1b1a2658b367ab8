#pragma once

#include "bots/champion/expert_stats.h"
#include "bots/forecasting/weight_file.h"

namespace jokenpo::champion {

inline constexpr int unitCount = 16;
inline constexpr int headCount = 2;
inline constexpr int embeddingSize = 2;

/// A small network, shared by all experts, that reads a Record and says how much its votes count.
struct GatingWeights
{
    /// A rectified linear unit.
    struct Unit
    {
        std::array<float, ExpertFeatures::size> expertFeatures{};
        std::array<float, embeddingSize> embedding{};
        std::array<float, MatchFeatures::size> matchFeatures{};
        float bias = 0;
    };

    /// Shares one portion of attention among the experts, and sets each one's gain, which may be
    /// negative. An expert's weight is its attention times its gain, summed over the heads.
    struct Head
    {
        std::array<float, unitCount> attention{};
        std::array<float, unitCount> gain{};
        float baseGain = 0;
    };

    /// What training has learned about each expert, whatever its record.
    using Embedding = std::array<Row, embeddingSize>;

    /// By whether the votes are turned down the wheel, not at all, or up.
    PerFamily<std::array<Embedding, 3>> embedding;
    std::array<Unit, unitCount> units;
    std::array<Head, headCount> heads;

    /// Every weight, under the names used in the file.
    std::vector<WeightLine> lines();

    static const GatingWeights &builtIn();
};

/// The name that jokenpo-train uses.
using JudgeWeights = GatingWeights;

} // namespace jokenpo::champion
