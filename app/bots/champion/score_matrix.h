#pragma once

#include "bots/champion/row.h"

namespace jokenpo::champion {

/// Each expert's Scores, stored place by place.
struct ScoreMatrix
{
    std::array<Row, maxPositions> byPosition;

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

    /// Each expert's score for `place`, once its scores are moved `turn` steps up.
    [[nodiscard]] const Row &at(const MoveCycle &cycle, Position rotation, Position position) const
    {
        return byPosition[cycle.distance(rotation, position)];
    }

    /// Each expert's turned scores, weighted by place and summed.
    [[nodiscard]] Row sumOverMoves(const MoveCycle &cycle, Position rotation,
                                   const Scores &weights) const
    {
        Row sum;
        for (Position position = 0; position < cycle.size(); ++position)
            addScaled(sum, at(cycle, rotation, position), weights[position]);
        return sum;
    }

    /// Adds the experts' turned scores, weighted by expert.
    void addSumOverExperts(Scores &sum, const MoveCycle &cycle, Position rotation,
                           const Row &weights) const
    {
        for (Position position = 0; position < cycle.size(); ++position)
            sum[position] += dot(at(cycle, rotation, position), weights);
    }

    /// Each expert's highest score, or 0 if that is more.
    [[nodiscard]] Row peaks(const MoveCycle &cycle) const
    {
        Row top;
        for (Position position = 0; position < cycle.size(); ++position)
            top = rowOf(
                [&](int expert) { return larger(top[expert], byPosition[position][expert]); });
        return top;
    }
};

} // namespace jokenpo::champion
