#pragma once

#include "analysis/interval.h"
#include "tournament/match_record.h"

namespace jokenpo {

/// One entrant's line in the standings.
struct Standing
{
    int entrant = 0;
    int rank = 1; ///< Entrants that are level share a rank, and the next one skips.
    qint64 points = 0;
    qint64 won = 0;
    qint64 wonByForfeit = 0; ///< These are among the won.
    qint64 drawn = 0;
    qint64 lost = 0;
    qint64 forfeits = 0; ///< These are among the lost.
    double pointsPerRound = 0;
    std::optional<double> margin; ///< Half of that figure's 95% interval; see gamesForMargin().
    std::optional<Fault> firstFault;

    [[nodiscard]] qint64 matches() const { return won + drawn + lost; }
};

/// The fewest games a pair that give the standings a margin. Empty if no number does, because bots
/// remember earlier matches and the matches are then not independent.
std::optional<int> gamesForMargin(const Plan &plan);

/// The running totals of a tournament. Their size does not depend on the number of games.
class Standings
{
public:
    Standings() = default;
    explicit Standings(const Plan &plan);

    void add(const MatchRecord &record);

    /// Best first, by the plan's RankBy. Entrants that are level keep the plan's order.
    [[nodiscard]] std::vector<Standing> ranked() const;

    /// The points that `entrant` made in its matches against `opponent`.
    [[nodiscard]] const Sample &against(int entrant, int opponent) const;

    /// How many of those matches it forfeited.
    [[nodiscard]] int forfeitsAgainst(int entrant, int opponent) const;

private:
    struct Totals
    {
        Standing standing;
        std::vector<Sample> byOpponent;
        std::vector<int> forfeitsByOpponent;
    };

    int m_rounds = 1;
    RankBy m_rankBy = RankBy::Points;
    ValueRange m_scores; ///< What one match can give.
    bool m_areMatchesIndependent = true;
    std::vector<Totals> m_totals;
};

} // namespace jokenpo
