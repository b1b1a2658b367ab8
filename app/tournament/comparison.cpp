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
    , m_byOpponent(plan.size() - VersionCount)
{
}

void Comparison::add(const MatchRecord &record)
{
    const int version = record.pairing.entrants[Seat::One];
    const std::size_t opponent = record.pairing.entrants[Seat::Two] - VersionCount;
    const MatchRecord::Side &side = record.sides[Seat::One];
    Total &total = m_byOpponent.at(opponent).at(version);
    total.points += side.score;
    total.forfeits += side.fault ? 1 : 0;

    // A whole game flips as one, so that a steady gain against one opponent and a steady loss
    // against another are not taken for noise. Few games have too few ways to flip for that.
    constexpr int enoughGames = 12;
    constexpr std::size_t maxGroups = 1000;
    const std::size_t game = record.pairing.game;
    const std::size_t group =
        m_games >= enoughGames ? game % maxGroups : game * m_byOpponent.size() + opponent;
    m_gains.resize(std::max(m_gains.size(), group + 1));
    m_gains[group] += version == New ? side.score : -side.score;
}

Comparison::Score Comparison::score(Version version, std::optional<int> opponent) const
{
    std::span opponents(m_byOpponent);
    if (opponent)
        opponents = opponents.subspan(*opponent - VersionCount, 1);
    Total sum;
    for (const auto &totals : opponents) {
        sum.points += totals.at(version).points;
        sum.forfeits += totals.at(version).forfeits;
    }
    const double rounds = static_cast<double>(opponents.size()) * m_games * m_rounds;
    return {static_cast<double>(sum.points) / rounds, sum.forfeits};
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
    const auto isLevel = [](const auto &totals) {
        return totals[Old].points == totals[New].points;
    };
    return std::ranges::all_of(m_gains, std::logical_not())
           && std::ranges::all_of(m_byOpponent, isLevel);
}

} // namespace jokenpo
