#include "training/strategies.h"

#include <algorithm>
#include <deque>

namespace jokenpo::training {
namespace {

/// Scores several sources of proposed moves by one randomly drawn rule, and follows the best.
class Selector
{
public:
    Selector(const MoveCycle &cycle, Rng &rng, bool usesRotations)
        : m_cycle(cycle)
        , m_rng(rng.next())
        , m_rotations(usesRotations ? cycle.size() : 1)
        , m_window(chance(rng, 0.2) ? rng.pick(std::array{3, 6, 12, 25, 40, 100}) : 0)
        , m_decay(m_window > 0 ? 1
                               : rng.pick(std::array{0.5F, 0.7F, 0.8F, 0.87F, 0.9F, 0.94F, 0.97F,
                                                     0.99F, 1.F, 1.F}))
        , m_tieScore(rng.pick(std::array{0.F, 0.F, 0.F, -0.1F, -0.35F, -1.F}))
        , m_lossResetsScore(m_window == 0 && chance(rng, 0.2))
        , m_usesWeightedVote(chance(rng, 0.25))
    {
    }

    /// Scores the previous proposals against the move `other`, then picks among the new ones.
    Position pick(Position other, const std::vector<Position> &proposals)
    {
        score(other);
        m_moves.clear();
        for (const Position proposal : proposals) {
            for (Position rotation = 0; rotation < m_rotations; ++rotation)
                m_moves.push_back(m_cycle.up(proposal, rotation));
        }
        m_scores.resize(m_moves.size());

        const auto leader = std::ranges::max_element(m_scores);
        if (*leader <= 0)
            return randomPosition(m_cycle, m_rng);
        if (!m_usesWeightedVote)
            return m_moves[leader - m_scores.begin()];
        Scores votes{};
        for (std::size_t index = 0; index < m_moves.size(); ++index)
            votes[m_moves[index]] += m_scores[index] * std::max(m_scores[index], 0.F);
        return m_cycle.argmax(votes);
    }

private:
    void score(Position other)
    {
        Scores payoffs{};
        for (Position position = 0; position < m_cycle.size(); ++position)
            payoffs[position] = position == other
                                    ? m_tieScore
                                    : static_cast<float>(m_cycle.payoff(position, other));
        std::vector<float> latest(m_moves.size());
        for (std::size_t index = 0; index < m_moves.size(); ++index) {
            latest[index] = payoffs[m_moves[index]];
            decayAndAdd(m_scores[index], m_decay, latest[index]);
            m_scores[index] *= m_lossResetsScore && latest[index] <= -1 ? 0 : 1;
        }
        if (m_window == 0)
            return;
        m_windowPayoffs.push_back(std::move(latest));
        if (std::ssize(m_windowPayoffs) <= m_window)
            return;
        for (std::size_t index = 0; const float old : m_windowPayoffs.front())
            m_scores[index++] -= old;
        m_windowPayoffs.pop_front();
    }

    MoveCycle m_cycle;
    Rng m_rng;
    int m_rotations;
    int m_window;
    float m_decay;
    float m_tieScore;
    bool m_lossResetsScore;
    bool m_usesWeightedVote;
    std::vector<Position> m_moves;
    std::vector<float> m_scores;
    std::deque<std::vector<float>> m_windowPayoffs;
};

} // namespace

Strategy makeSwitchingStrategy(const MoveCycle &cycle, Rng &rng, Strategies members,
                               int selectorCount)
{
    Selector topSelector(cycle, rng, chance(rng, 0.7));
    const bool usesRotations = selectorCount > 1 || chance(rng, 0.8);
    std::vector<Selector> selectors;
    while (std::ssize(selectors) < selectorCount)
        selectors.emplace_back(cycle, rng, usesRotations);

    return
        [pool = std::move(members), selectors, topSelector](Position own, Position other) mutable {
            std::vector<Position> proposals;
            proposals.reserve(pool.size());
            for (const Strategy &member : pool)
                proposals.push_back(member(own, other));
            std::vector<Position> picks;
            picks.reserve(selectors.size());
            for (Selector &selector : selectors)
                picks.push_back(selector.pick(other, proposals));
            return picks.size() == 1 ? picks.front() : topSelector.pick(other, picks);
        };
}

} // namespace jokenpo::training
