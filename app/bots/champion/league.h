#pragma once

#include "bots/champion/votes.h"

#include <vector>

namespace jokenpo::champion {

/// How a switching opponent keeps score of the strategies that it might follow.
struct Scorekeeping
{
    enum class Kind : std::uint8_t {
        Fading,   ///< Wins minus losses, multiplied by `setting` in each round.
        Wins,     ///< The same, but losses cost nothing.
        Window,   ///< Wins minus losses in the last `setting` rounds.
        Unbeaten, ///< Wins since the last loss.
    };

    Kind kind = Kind::Fading;
    float setting = 1;

    /// How much more likely a strategy is to be followed for each point that it leads by, as a
    /// logarithm.
    float sharpness = 1;
};

/// Models opponents who have the same strategies to choose from, each keeping score its own way.
///
/// No real opponent has just these strategies and scores, so each strategy also has a handicap,
/// learned from whether the opponent follows it when it leads.
class League
{
public:
    struct Rules
    {
        std::vector<Expert> members;
        bool secondGuesses = true; ///< Each member also plays in every turn of the wheel.
        std::vector<Scorekeeping> keepers;
    };

    League(const Wheel &wheel, const Rules &rules);

    /// Enters a round in which the opponent played `came` against `own`.
    void score(Place own, Place came);

    /// Takes the members' new votes as their moves, and casts a vote for each keeper into the
    /// switchers' panel from `seat` on. Returns the next free seat.
    int vote(Votes &votes, int seat);

private:
    /// A panel's worth of strategies.
    struct Division
    {
        std::vector<Expert> members;
        Panel moves;
        std::vector<Row> payoffs; ///< A ring of the latest rounds.
    };

    /// One keeper's view of one division.
    struct Table
    {
        Row scores;
        Row handicaps;
        Row chances; ///< Of being followed in the coming round.
    };

    struct Keeper
    {
        Scorekeeping way;
        std::vector<Table> tables; ///< By division.
        Scores vote{};
    };

    void addPayoffs(const Scorekeeping &way, const Division &division, Row &scores) const;
    void reviseHandicaps(Keeper &keeper, Place came) const;
    static void shareChances(Keeper &keeper);

    Wheel m_wheel;
    std::vector<Division> m_divisions;
    std::vector<Keeper> m_keepers;
    std::size_t m_rounds = 0;
};

} // namespace jokenpo::champion
