#pragma once

#include "bots/champion/votes.h"

#include <vector>

namespace jokenpo::champion {

/// How a switching opponent keeps score of the strategies that it might follow.
struct ScoringRule
{
    enum class Kind : std::uint8_t {
        Decayed,  ///< Wins minus losses, multiplied by `setting` in each round.
        Wins,     ///< The same, but losses cost nothing.
        Window,   ///< Wins minus losses in the last `setting` rounds.
        Unbeaten, ///< Wins since the last loss.
    };

    Kind kind = Kind::Decayed;
    float setting = 1;

    /// How much more likely a strategy is to be followed for each point that it leads by, as a
    /// logarithm.
    float sharpness = 1;
};

/// Models opponents who have the same strategies to choose from, each keeping score its own way.
///
/// No real opponent has just these strategies and scores, so each strategy also has a handicap,
/// learned from whether the opponent follows it when it leads.
class SwitcherSet
{
public:
    struct Config
    {
        std::vector<ExpertId> strategies;
        bool usesRotations = true; ///< Each member also plays in every turn of the wheel.
        std::vector<ScoringRule> scoringRules;
    };

    SwitcherSet(const MoveCycle &cycle, const Config &config);

    /// Enters a round in which the opponent played `came` against `own`.
    void score(Position own, Position actual);

    /// Takes the members' new votes as their moves, and casts a vote for each keeper into the
    /// switchers' panel from `seat` on. Returns the next free seat.
    int vote(Votes &votes, int nextExpert);

private:
    /// A panel's worth of strategies.
    struct Batch
    {
        std::vector<ExpertId> strategies;
        ScoreMatrix moves;
        std::vector<Row> payoffs; ///< A ring of the latest rounds.
    };

    /// One keeper's view of one division.
    struct BatchState
    {
        Row scores;
        Row biases;
        Row chances; ///< Of being followed in the coming round.
    };

    struct Switcher
    {
        ScoringRule rule;
        std::vector<BatchState> states; ///< By division.
        Scores vote{};
    };

    void addPayoffs(const ScoringRule &rule, const Batch &batch, Row &scores) const;
    void updateBiases(Switcher &switcher, Position actual) const;
    static void updateChances(Switcher &switcher);

    MoveCycle m_cycle;
    std::vector<Batch> m_batches;
    std::vector<Switcher> m_switchers;
    std::size_t m_rounds = 0;
};

} // namespace jokenpo::champion
