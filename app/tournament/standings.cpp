#include "tournament/standings.h"

#include <numeric>

namespace jokenpo {
namespace {

/// With fewer matches an entrant's interval still holds, but spans much of the scale.
constexpr int matchesForMargin = 20;

ValueRange possibleScores(const MatchRules &rules)
{
    const double rounds = rules.count;
    if (rules.scoring == Scoring::Streak)
        return {-rounds, (1 + maxStars) * rounds};
    return {0, rounds};
}

} // namespace

std::optional<int> gamesForMargin(const Plan &plan)
{
    if (plan.keepsJavaPlayers)
        return std::nullopt;
    const int opponents = std::max(1, plan.size() - 1);
    return std::max(2, (matchesForMargin + opponents - 1) / opponents);
}

Standings::Standings(const Plan &plan)
    : m_rounds(plan.rules.count)
    , m_rankBy(plan.rankBy)
    , m_scores(possibleScores(plan.rules))
    , m_areMatchesIndependent(!plan.keepsJavaPlayers)
{
    for (int entrant = 0; entrant < plan.size(); ++entrant)
        m_totals.push_back({{.entrant = entrant},
                            std::vector<Sample>(plan.size()),
                            std::vector<int>(plan.size())});
}

void Standings::add(const MatchRecord &record)
{
    for (const Seat seat : bothSeats) {
        const MatchRecord::Side &side = record.sides[seat];
        Totals &totals = m_totals[record.pairing.entrants[seat]];
        const int opponent = record.pairing.entrants[opponentOf(seat)];
        totals.byOpponent[opponent].add(side.score);
        totals.forfeitsByOpponent[opponent] += side.fault ? 1 : 0;

        Standing &standing = totals.standing;
        const Verdict verdict = record.verdict(seat);
        standing.points += side.score;
        standing.won += verdict == Verdict::Won ? 1 : 0;
        standing.wonByForfeit +=
            verdict == Verdict::Won && record.sides[opponentOf(seat)].fault ? 1 : 0;
        standing.drawn += verdict == Verdict::Drawn ? 1 : 0;
        standing.lost += verdict == Verdict::Lost ? 1 : 0;
        if (side.fault && standing.forfeits++ == 0)
            standing.firstFault = side.fault;
    }
}

std::vector<Standing> Standings::ranked() const
{
    std::vector<int> order(m_totals.size());
    std::iota(order.begin(), order.end(), 0);
    const auto merit = [this](int entrant) {
        const Standing &standing = m_totals[entrant].standing;
        return std::pair(m_rankBy == RankBy::Wins ? standing.won : 0, standing.points);
    };
    std::ranges::sort(order, std::greater(),
                      [&](int entrant) { return std::pair(merit(entrant), -entrant); });

    std::vector<Standing> rows;
    for (const int entrant : order) {
        const Totals &totals = m_totals[entrant];
        Standing &row = rows.emplace_back(totals.standing);
        const auto rounds = static_cast<double>(row.matches() * m_rounds);
        if (rounds > 0)
            row.pointsPerRound = static_cast<double>(row.points) / rounds;
        if (!m_areMatchesIndependent || row.matches() < matchesForMargin)
            continue;
        if (const std::optional<double> margin = marginOfTotal(totals.byOpponent, m_scores))
            row.margin = *margin / rounds;
    }

    for (std::size_t place = 1; place < rows.size(); ++place) {
        const bool isLevel = merit(order[place]) == merit(order[place - 1]);
        rows[place].rank = isLevel ? rows[place - 1].rank : static_cast<int>(place) + 1;
    }
    return rows;
}

const Sample &Standings::against(int entrant, int opponent) const
{
    return m_totals[entrant].byOpponent[opponent];
}

int Standings::forfeitsAgainst(int entrant, int opponent) const
{
    return m_totals[entrant].forfeitsByOpponent[opponent];
}

} // namespace jokenpo
