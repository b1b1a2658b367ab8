#pragma once

#include "bots/champion/per_expert.h"

namespace jokenpo::champion {

/// The Scores of each expert in a family, stored as one PerExpert per move so that loops vectorise.
struct ScoreMatrix
{
    std::array<PerExpert, maxPositions> byPosition;

    [[nodiscard]] Scores of(int expert) const
    {
        Scores scores;
        for (Position position = 0; position < maxPositions; ++position)
            scores[position] = byPosition[position][expert];
        return scores;
    }

    void set(int expert, const Scores &scores)
    {
        for (Position position = 0; position < maxPositions; ++position)
            byPosition[position][expert] = scores[position];
    }

    /// Each expert's score for `position`, after its scores are rotated up by `rotation`.
    [[nodiscard]] const PerExpert &at(const MoveCycle &cycle, Position rotation,
                                      Position position) const
    {
        return byPosition[cycle.distance(rotation, position)];
    }

    /// For each expert, the dot product of its rotated scores with `weights`.
    [[nodiscard]] PerExpert sumOverMoves(const MoveCycle &cycle, Position rotation,
                                         const Scores &weights) const
    {
        PerExpert sum;
        for (Position position = 0; position < cycle.size(); ++position)
            addScaled(sum, at(cycle, rotation, position), weights[position]);
        return sum;
    }

    /// Adds every expert's rotated scores to `sum`, multiplied by that expert's entry in `weights`.
    void addSumOverExperts(Scores &sum, const MoveCycle &cycle, Position rotation,
                           const PerExpert &weights) const
    {
        for (Position position = 0; position < cycle.size(); ++position)
            sum[position] += dot(at(cycle, rotation, position), weights);
    }

    /// Each expert's highest score, or 0 if all its scores are negative.
    [[nodiscard]] PerExpert maxScores(const MoveCycle &cycle) const
    {
        PerExpert top;
        for (Position position = 0; position < cycle.size(); ++position)
            top = perExpert(
                [&](int expert) { return larger(top[expert], byPosition[position][expert]); });
        return top;
    }
};

} // namespace jokenpo::champion
