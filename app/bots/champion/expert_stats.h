#pragma once

#include "bots/champion/votes.h"

#include <vector>

namespace jokenpo::champion {

/// How long each record remembers, as the factor by which it fades in a round.
inline constexpr std::array hitDecays{0.6F, 0.85F, 0.95F, 0.985F, 0.999F};

/// What the judge is told about an expert in one turn of the wheel.
struct ExpertFeatures
{
    static constexpr int hits = 0; ///< Its votes for the moves that came, as a z-score per decay.
    static constexpr int accuracy =
        hits + hitDecays.size();                  ///< Short and long: of the hits possible.
    static constexpr int residual = accuracy + 2; ///< Short and long: its hits net of the forecast.
    static constexpr int payoffAgainstUs =
        residual + 2; ///< Short and long: its votes as moves against ours.
    static constexpr int streak = payoffAgainstUs + 2; ///< Nears 1 as it goes on without a miss.
    static constexpr int hitsAfterSameResult =
        streak + 1; ///< Its hits after rounds that ended like the last.
    static constexpr int confidence =
        hitsAfterSameResult + 1; ///< Its highest vote for the coming round.
    static constexpr int size = confidence + 1;

    std::array<Row, size> rows;
};

/// What the judge is told about the match as a whole.
struct MatchFeatures
{
    static constexpr int best = 0; ///< The highest of each Record feature.
    static constexpr int earliness =
        best + ExpertFeatures::size; ///< Falls from 1 as the match goes on.
    static constexpr int forecastGain =
        earliness + 1; ///< How well the forecast has done, per decay.
    static constexpr int result =
        forecastGain + hitDecays.size(); ///< 1 for the last round's result.
    static constexpr int size = result + 3;

    std::array<float, size> values{};
};

/// A panel of experts with their votes moved `turn` steps up the wheel, and its Record.
struct ExpertGroup
{
    ExpertFamily family = ExpertFamily::Proportional;
    Position rotation = 0;
    ExpertFeatures features;
};

/// Keeps account of how every expert has done, in every turn of the wheel.
class ExpertStats
{
public:
    explicit ExpertStats(const MoveCycle &cycle);

    /// Enters a round, with the votes and the forecast that were made for it.
    void addRound(const Votes &votes, const Scores &forecast, Position own, Position actual);

    /// Brings the juries and the climate up to date, given the votes on the coming round.
    void updateFeatures(const Votes &votes);

    [[nodiscard]] const std::vector<ExpertGroup> &groups() const { return m_groups; }
    [[nodiscard]] const MatchFeatures &matchFeatures() const { return m_match; }

private:
    using PerDecay = std::array<Row, hitDecays.size()>;
    using PerResult = std::array<Row, 3>;
    using ShortAndLong = std::array<Row, 2>;

    /// Fading sums of what a panel staked, which no turn of the wheel changes.
    struct VoteSums
    {
        PerDecay variance;
        PerResult varianceByResult;
        ShortAndLong peaks;
    };

    /// Fading sums of what a jury won.
    struct HitSums
    {
        PerDecay hits;
        PerResult hitsByResult;
        ShortAndLong residual;
        ShortAndLong payoffAgainstUs;
    };

    void updateVoteSums(const ScoreMatrix &votes, VoteSums &voteSums) const;
    void updateFamilyFeatures(ExpertFamily family, const ScoreMatrix &votes);
    void updateMatchFeatures();

    MoveCycle m_cycle;
    int m_rounds = 0;
    int m_lastResult = 1; ///< 0 for the opponent's loss, 1 for a tie, 2 for their win.
    PerFamily<VoteSums> m_voteSums;
    std::vector<HitSums> m_hitSums; ///< By jury.
    std::vector<ExpertGroup> m_groups;
    MatchFeatures m_match;
};

} // namespace jokenpo::champion
