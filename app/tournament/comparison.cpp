#include "tournament/comparison.h"

#include <algorithm>
#include <numeric>

namespace jokenpo {

QList<PlayerRef> Comparison::defaultOpponents()
{
    // Random is left out: every bot scores the same against it, so it would only add noise.
    QList<PlayerRef> opponents;
    for (const char *id : {"cycle", "beat-last", "win-stay-lose-shift", "frequency",
                           "history-match", "reaction-matrix"})
        opponents << PlayerRef::builtIn(id);
    return opponents;
}

int Comparison::defaultGames(int opponents)
{
    constexpr int matches = 120;
    return (matches + opponents - 1) / opponents;
}

Comparison::Comparison(const Plan &plan)
    : m_rounds(plan.rules.count)
    , m_games(plan.games)
    , m_seed(plan.seed)
    , m_entrants(plan.size())
    , m_standings(plan)
{
}

void Comparison::add(const MatchRecord &record)
{
    m_standings.add(record);
    const auto &[version, opponent] = record.pairing.entrants.values;
    const int score = record.sides[Seat::One].score;

    // A whole game flips as one, so that a steady gain against one opponent and a steady loss
    // against another are not taken for noise. Few games have too few ways to flip for that.
    constexpr int enoughGames = 12;
    constexpr std::size_t maxGroups = 1000;
    const std::size_t game = record.pairing.game;
    const std::size_t group = m_games >= enoughGames
                                  ? game % maxGroups
                                  : game * (m_entrants - VersionCount) + opponent - VersionCount;
    m_gains.resize(std::max(m_gains.size(), group + 1));
    m_gains[group] += version == New ? score : -score;
}

Comparison::Score Comparison::score(Version version, std::optional<int> opponent) const
{
    const int first = opponent.value_or(VersionCount);
    const int end = opponent ? first + 1 : m_entrants;
    qint64 points = 0;
    qint64 forfeits = 0;
    for (int each = first; each < end; ++each) {
        points += m_standings.against(version, each).sum;
        forfeits += m_standings.forfeitsAgainst(version, each);
    }
    const double rounds = static_cast<double>(end - first) * m_games * m_rounds;
    return {static_cast<double>(points) / rounds, forfeits};
}

double Comparison::pValue() const
{
    // The real signs count as one of the draws, which makes the test exact for any number of them.
    constexpr int draws = 2000;
    const qint64 observed = std::abs(std::reduce(m_gains.begin(), m_gains.end()));
    Rng rng(m_seed);
    int asLarge = 1;
    for (int draw = 1; draw < draws; ++draw) {
        qint64 total = 0;
        for (const qint64 gain : m_gains)
            total += rng.next() % 2 == 0 ? gain : -gain;
        asLarge += std::abs(total) >= observed ? 1 : 0;
    }
    return static_cast<double>(asLarge) / draws;
}

Comparison::Finding Comparison::finding() const
{
    if (pValue() > falseAlarmRate)
        return Finding::CouldBeLuck;
    return std::reduce(m_gains.begin(), m_gains.end()) > 0 ? Finding::Better : Finding::Worse;
}

bool Comparison::isDeadHeat() const
{
    for (int opponent = VersionCount; opponent < m_entrants; ++opponent) {
        if (m_standings.against(Old, opponent).sum != m_standings.against(New, opponent).sum)
            return false;
    }
    return std::ranges::all_of(m_gains, std::logical_not());
}

} // namespace jokenpo
