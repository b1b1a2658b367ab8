#pragma once

#include "tournament/standings.h"

namespace jokenpo::test {

/// Many real matches of every pair, from which whole tournaments can be drawn quickly. An entrant's
/// mean over the pool is the true value that its interval must hold.
class MatchPool
{
public:
    /// The share of drawn tournaments whose interval held the true value, for the entrant that
    /// fared worst.
    struct Coverage
    {
        double shown = 1;
        double welchAlone = 1; ///< Without the allowance for rare outcomes.
        double meanMargin = 0; ///< Over all entrants, in points per round.
    };

    /// Plays `plan`. Its first entrant then forfeits this share of its matches before round 1.
    explicit MatchPool(Plan plan, double forfeitShare = 0);

    /// `games` must be at least gamesForMargin().
    [[nodiscard]] Coverage coverage(int games, int tournaments) const;

private:
    Plan m_plan;
    std::vector<std::vector<MatchRecord>> m_byPair;
    std::vector<double> m_truths;
};

/// A bot that keeps to its first move, which is Paper with this chance and otherwise Rock.
PlayerRef rarelyPaper(double chance);

} // namespace jokenpo::test
