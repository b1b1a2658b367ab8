#pragma once

#include "bots/champion/track_records.h"
#include "bots/reading/weight_file.h"

namespace jokenpo::champion {

inline constexpr int unitCount = 16;
inline constexpr int headCount = 2;
inline constexpr int traitCount = 2;

/// A small network, shared by all experts, that reads a Record and says how much its votes count.
struct JudgeWeights
{
    /// A rectified linear unit.
    struct Unit
    {
        std::array<float, Record::size> record{};
        std::array<float, traitCount> traits{};
        std::array<float, Climate::size> climate{};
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
    using Traits = std::array<Row, traitCount>;

    /// By whether the votes are turned down the wheel, not at all, or up.
    PerBench<std::array<Traits, 3>> traits;
    std::array<Unit, unitCount> units;
    std::array<Head, headCount> heads;

    /// Every weight, under the names used in the file.
    std::vector<WeightLine> lines();

    static const JudgeWeights &builtIn();
};

} // namespace jokenpo::champion
