#pragma once

#include "bots/champion/votes.h"

#include <vector>

namespace jokenpo::champion {

/// How a switching opponent scores the strategies that it chooses among.
struct ScoringRule
{
    enum class Kind : std::uint8_t {
        Decayed,  ///< Wins minus losses, multiplied by `parameter` in each round.
        Wins,     ///< Like Decayed, but only wins count.
        Window,   ///< Wins minus losses in the last `parameter` rounds.
        Unbeaten, ///< Wins since the last loss.
    };

    Kind kind = Kind::Decayed;
    float parameter = 1;

    /// The factor on the scores in the softmax that picks a strategy. A higher one follows the
    /// leading strategy more strictly.
    float sharpness = 1;
};

/// A switcher is an expert that models an opponent who follows whichever strategy has lately scored
/// best. The switchers of one set share their strategies, and each has its own ScoringRule.
///
/// No real opponent has exactly these strategies and rules, so each strategy also has a bias on its
/// score, learned from whether the opponent really follows it.
class SwitcherSet
{
public:
    struct Config
    {
        std::vector<ExpertId> strategies;
        bool usesRotations = true; ///< Also include every rotation of each strategy.
        /// One switcher is made for each rule.
        std::vector<ScoringRule> scoringRules;
    };

    SwitcherSet(const MoveCycle &cycle, const Config &config);

    /// Updates the scores and biases after a round in which the opponent played `actual`.
    void score(Position own, Position actual);

    /// Reads each strategy's next move from `votes`, and writes each switcher's vote into the
    /// Switchers family, starting at index `nextExpert`. Returns the next unused index.
    int vote(Votes &votes, int nextExpert);

private:
    /// Up to `familySize` strategies, which is as many as fit in a PerExpert.
    struct Batch
    {
        std::vector<ExpertId> strategies;
        ScoreMatrix moves;
        std::vector<PerExpert> payoffs; ///< Ring buffer of the latest rounds.
    };

    /// One switcher's state for the strategies of one Batch.
    struct BatchState
    {
        PerExpert scores;
        PerExpert biases;
        PerExpert chances; ///< The probability that each is followed in the coming round.
    };

    struct Switcher
    {
        ScoringRule rule;
        std::vector<BatchState> states; ///< One per Batch.
        Scores vote{};
    };

    void addPayoffs(const ScoringRule &rule, const Batch &batch, PerExpert &scores) const;
    void updateBiases(Switcher &switcher, Position actual) const;
    static void updateChances(Switcher &switcher);

    MoveCycle m_cycle;
    std::vector<Batch> m_batches;
    std::vector<Switcher> m_switchers;
    std::size_t m_rounds = 0;
};

/// The sets that make up the Switchers family, in the order of their experts. A set may use the
/// switchers of an earlier set as its strategies.
const std::vector<SwitcherSet::Config> &switcherConfigs();

} // namespace jokenpo::champion
