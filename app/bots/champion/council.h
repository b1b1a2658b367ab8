#pragma once

#include "bots/champion/experts.h"
#include "bots/champion/judge.h"

namespace jokenpo::champion {

/// The Champion's forecast: experts vote, each has a track record, and a judge weighs them by it.
class Council
{
public:
    /// `weights` must outlive it.
    Council(const Wheel &wheel, const JudgeWeights &weights);

    void observe(Place own, Place opponent);

    [[nodiscard]] const Scores &forecast() const { return m_forecast; }
    [[nodiscard]] const Votes &votes() const { return m_experts.votes(); }
    [[nodiscard]] const TrackRecords &records() const { return m_records; }
    [[nodiscard]] const Judge &judge() const { return m_judge; }

private:
    Experts m_experts;
    TrackRecords m_records;
    Judge m_judge;
    Wheel m_wheel;
    Scores m_forecast;
};

} // namespace jokenpo::champion
