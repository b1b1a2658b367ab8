#pragma once

#include "bots/champion/expert_stats.h"
#include "bots/forecasting/weight_file.h"

namespace jokenpo::champion {

inline constexpr int unitCount = 16;
inline constexpr int headCount = 2;
inline constexpr int embeddingSize = 2;

/// The trained parameters of the GatingNetwork, which has one hidden layer and is shared by all
/// experts.
struct GatingWeights
{
    /// A hidden unit (ReLU): its weight for each input, and its bias.
    struct Unit
    {
        std::array<float, ExpertFeatures::size> expertFeatures{};
        std::array<float, embeddingSize> embedding{};
        std::array<float, MatchFeatures::size> matchFeatures{};
        float bias = 0;
    };

    /// An output head. It gives each expert an attention, which is a softmax over all experts, and
    /// a gain, which may be negative. An expert's weight is attention × gain, summed over the
    /// heads.
    struct Head
    {
        std::array<float, unitCount> attention{};
        std::array<float, unitCount> gain{};
        float baseGain = 0;
    };

    /// Learned inputs that identify each expert of a family, whatever its statistics in a match.
    using Embedding = std::array<PerExpert, embeddingSize>;

    /// Indexed by family, then by whether the votes are rotated down, not at all, or up.
    PerFamily<std::array<Embedding, 3>> embedding;
    std::array<Unit, unitCount> units;
    std::array<Head, headCount> heads;

    /// Every weight, labelled as in the weight file. There "record" stands for the ExpertFeatures,
    /// "climate" for the MatchFeatures, "traits" for the embedding and "panel" for a family.
    std::vector<WeightLine> lines();

    static const GatingWeights &builtIn();
};

} // namespace jokenpo::champion
