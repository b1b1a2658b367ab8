#pragma once

#include "bots/champion/votes.h"

#include <vector>

namespace jokenpo::champion {

/// The factors by which the statistics decay in each round, from short memory to long.
inline constexpr std::array<float, 5> hitDecays{0.6F, 0.85F, 0.95F, 0.985F, 0.999F};

/// The gating network's inputs about each expert of a group. The constants are indices into
/// `values`. An expert's hit in a round is its vote for the move that the opponent played.
struct ExpertFeatures
{
    /// Its summed hits as a z-score, for each of the hitDecays.
    static constexpr int hits = 0;
    /// Its hits as a share of the most that it could have had; short term, then long term.
    static constexpr int accuracy = hits + hitDecays.size();
    /// How well its votes predicted the forecast's errors; short term, then long term.
    static constexpr int residual = accuracy + 2;
    /// What its votes would have won against the Champion's moves; short term, then long term.
    static constexpr int payoffAgainstUs = residual + 2;
    /// Rises toward 1 with each hit, and drops to 0 on a miss.
    static constexpr int streak = payoffAgainstUs + 2;
    /// Its hits in the rounds that followed the same result as the latest round's.
    static constexpr int hitsAfterSameResult = streak + 1;
    /// Its highest vote for the coming round.
    static constexpr int confidence = hitsAfterSameResult + 1;
    static constexpr int size = confidence + 1;

    std::array<PerExpert, size> values;
};

/// The gating network's inputs about the match as a whole. The constants are indices into `values`.
struct MatchFeatures
{
    /// The maximum over all experts of each of the ExpertFeatures.
    static constexpr int best = 0;
    /// Starts at 1, and falls toward 0 as the match goes on.
    static constexpr int earliness = best + ExpertFeatures::size;
    /// How much better than chance the forecast's log loss has been, for each of the hitDecays.
    static constexpr int forecastGain = earliness + 1;
    /// The latest round's result, one-hot.
    static constexpr int result = forecastGain + hitDecays.size();
    static constexpr int size = result + 3;

    std::array<float, size> values{};
};

/// A family of experts with their votes rotated `rotation` steps up the cycle, and their features.
struct ExpertGroup
{
    ExpertFamily family = ExpertFamily::Proportional;
    Position rotation = 0;
    ExpertFeatures features;
};

/// Tracks how well every expert has predicted, in every rotation, and derives the gating network's
/// inputs from that.
class ExpertStats
{
public:
    explicit ExpertStats(const MoveCycle &cycle);

    /// Records a finished round, with the votes and the forecast that were made for it.
    void addRound(const Votes &votes, const Scores &forecast, Position own, Position actual);

    /// Recomputes groups() and matchFeatures(), given the votes on the coming round.
    void updateFeatures(const Votes &votes);

    [[nodiscard]] const std::vector<ExpertGroup> &groups() const { return m_groups; }
    [[nodiscard]] const MatchFeatures &matchFeatures() const { return m_match; }

private:
    using PerDecay = std::array<PerExpert, hitDecays.size()>;
    using PerResult = std::array<PerExpert, 3>;
    using ShortAndLong = std::array<PerExpert, 2>;

    /// Decaying sums of the size of a family's votes, used to normalise its HitSums. They are the
    /// same for every rotation.
    struct VoteSums
    {
        PerDecay variance;
        PerResult varianceByResult;
        ShortAndLong maxScores;
    };

    /// Decaying sums of how well a group's votes did.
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
    std::vector<HitSums> m_hitSums; ///< One per ExpertGroup.
    std::vector<ExpertGroup> m_groups;
    MatchFeatures m_match;
};

} // namespace jokenpo::champion
