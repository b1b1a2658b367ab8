#pragma once

#include "analysis/interval.h"
#include "tournament/match_record.h"

namespace jokenpo {

/// One entrant's line in the standings.
struct Standing
{
    int entrant = 0;
    int rank = 1; ///< Equal points share a rank, and the next one skips.
    qint64 points = 0;
    qint64 won = 0;
    qint64 drawn = 0;
    qint64 lost = 0;
    qint64 forfeits = 0; ///< These are among the lost.
    double pointsPerRound = 0;
    std::optional<double> margin; ///< Half of that figure's 95% interval; it needs several games.
    std::optional<Fault> firstFault;
};

/// The running totals of a tournament. Their size does not depend on the number of games.
class Standings
{
public:
    Standings() = default;
    explicit Standings(const Plan &plan);

    void add(const MatchRecord &record);

    /// Best first; entrants with equal points keep the plan's order.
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
    std::vector<Totals> m_totals;
};

} // namespace jokenpo
