#include "support/coverage.h"

#include "support/must.h"
#include "support/tournaments.h"

namespace jokenpo::test {
namespace {

void forfeitAtOnce(MatchRecord &record, const MatchRules &rules)
{
    record.sides[Seat::One].fault = Fault{.kind = Fault::Kind::Crashed, .round = 1};
    const Match match = record.replay(rules);
    for (const Seat seat : bothSeats)
        record.sides[seat].score = match.tally(seat).score;
}

double welchMargin(const Standings &standings, int entrant, int entrants)
{
    std::vector<Sample> samples(entrants);
    for (int opponent = 0; opponent < entrants; ++opponent)
        samples[opponent] = standings.against(entrant, opponent);
    return must(marginOfTotal(samples));
}

} // namespace

MatchPool::MatchPool(Plan plan, double forfeitShare)
    : m_plan(std::move(plan))
    , m_byPair(m_plan.matchCount() / m_plan.games)
    , m_truths(m_plan.size())
{
    Standings whole(m_plan);
    Played played = runToEnd(m_plan);
    for (std::size_t index = 0; MatchRecord & record : played.records) {
        record.moves = std::vector<PerSeat<Move>>();
        if (record.pairing.entrants[Seat::One] == 0
            && record.pairing.game < forfeitShare * m_plan.games)
            forfeitAtOnce(record, m_plan.rules);
        whole.add(record);
        m_byPair[index++ % m_byPair.size()].push_back(record);
    }
    for (const Standing &row : whole.ranked())
        m_truths[row.entrant] = row.pointsPerRound;
}

MatchPool::Coverage MatchPool::coverage(int games, int tournaments) const
{
    Rng rng(games);
    std::vector<double> shown(m_truths.size());
    std::vector<double> welchAlone(m_truths.size());
    double margins = 0;
    for (int tournament = 0; tournament < tournaments; ++tournament) {
        Standings standings(m_plan);
        for (const std::vector<MatchRecord> &matches : m_byPair) {
            for (int game = 0; game < games; ++game)
                standings.add(matches[rng.below(matches.size())]);
        }
        for (const Standing &row : standings.ranked()) {
            const double error = std::abs(row.pointsPerRound - m_truths[row.entrant]) - 1e-12;
            const auto rounds = static_cast<double>(row.matches() * m_plan.rules.count);
            shown[row.entrant] += error <= must(row.margin) ? 1 : 0;
            welchAlone[row.entrant] +=
                error * rounds <= welchMargin(standings, row.entrant, m_plan.size()) ? 1 : 0;
            margins += must(row.margin);
        }
    }
    return {std::ranges::min(shown) / tournaments, std::ranges::min(welchAlone) / tournaments,
            margins / tournaments / m_plan.size()};
}

PlayerRef rarelyPaper(double chance)
{
    return PlayerRef::tableBot({.shape = {.cue = Cue::OwnMove},
                                .first = {1 - chance, chance},
                                .rows = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}});
}

} // namespace jokenpo::test
