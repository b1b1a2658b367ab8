#include "training/tactics.h"

#include <algorithm>
#include <deque>

namespace jokenpo::training {
namespace {

/// Keeps score of some proposed moves in one way, and picks among them.
class Selector
{
public:
    Selector(const Wheel &wheel, Rng &rng, bool secondGuesses)
        : m_wheel(wheel)
        , m_rng(rng.next())
        , m_turns(secondGuesses ? wheel.size() : 1)
        , m_window(chance(rng, 0.2) ? rng.pick(std::array{3, 6, 12, 25, 40, 100}) : 0)
        , m_decay(m_window > 0 ? 1
                               : rng.pick(std::array{0.5F, 0.7F, 0.8F, 0.87F, 0.9F, 0.94F, 0.97F,
                                                     0.99F, 1.F, 1.F}))
        , m_tieScore(rng.pick(std::array{0.F, 0.F, 0.F, -0.1F, -0.35F, -1.F}))
        , m_lossWipesOut(m_window == 0 && chance(rng, 0.2))
        , m_takesPoll(chance(rng, 0.25))
    {
    }

    /// Scores the last proposals against `other`, and picks among the new ones.
    Place pick(Place other, const std::vector<Place> &proposals)
    {
        score(other);
        m_moves.clear();
        for (const Place proposal : proposals) {
            for (Place turn = 0; turn < m_turns; ++turn)
                m_moves.push_back(m_wheel.up(proposal, turn));
        }
        m_scores.resize(m_moves.size());

        const auto leader = std::ranges::max_element(m_scores);
        if (*leader <= 0)
            return anyPlace(m_wheel, m_rng);
        if (!m_takesPoll)
            return m_moves[leader - m_scores.begin()];
        Scores poll{};
        for (std::size_t index = 0; index < m_moves.size(); ++index)
            poll[m_moves[index]] += m_scores[index] * std::max(m_scores[index], 0.F);
        return m_wheel.highest(poll);
    }

private:
    void score(Place other)
    {
        Scores worth{};
        for (Place place = 0; place < m_wheel.size(); ++place)
            worth[place] =
                place == other ? m_tieScore : static_cast<float>(m_wheel.payoff(place, other));
        std::vector<float> news(m_moves.size());
        for (std::size_t index = 0; index < m_moves.size(); ++index) {
            news[index] = worth[m_moves[index]];
            fade(m_scores[index], m_decay, news[index]);
            m_scores[index] *= m_lossWipesOut && news[index] <= -1 ? 0 : 1;
        }
        if (m_window == 0)
            return;
        m_recent.push_back(std::move(news));
        if (std::ssize(m_recent) <= m_window)
            return;
        for (std::size_t index = 0; const float old : m_recent.front())
            m_scores[index++] -= old;
        m_recent.pop_front();
    }

    Wheel m_wheel;
    Rng m_rng;
    int m_turns;
    int m_window;
    float m_decay;
    float m_tieScore;
    bool m_lossWipesOut;
    bool m_takesPoll;
    std::vector<Place> m_moves;
    std::vector<float> m_scores;
    std::deque<std::vector<float>> m_recent;
};

class Switcher final : public Tactic
{
public:
    Switcher(const Wheel &wheel, Rng &rng, Tactics members, int ways)
        : m_members(std::move(members))
        , m_chief(wheel, rng, chance(rng, 0.7))
    {
        const bool secondGuesses = ways > 1 || chance(rng, 0.8);
        for (int way = 0; way < ways; ++way)
            m_selectors.emplace_back(wheel, rng, secondGuesses);
    }

    Place next(Place own, Place other) override
    {
        std::vector<Place> proposals;
        proposals.reserve(m_members.size());
        for (const auto &member : m_members)
            proposals.push_back(member->next(own, other));
        std::vector<Place> picks;
        picks.reserve(m_selectors.size());
        for (Selector &selector : m_selectors)
            picks.push_back(selector.pick(other, proposals));
        return picks.size() == 1 ? picks.front() : m_chief.pick(other, picks);
    }

private:
    Tactics m_members;
    std::vector<Selector> m_selectors;
    Selector m_chief;
};

} // namespace

std::unique_ptr<Tactic> makeSwitcher(const Wheel &wheel, Rng &rng, Tactics members, int ways)
{
    return std::make_unique<Switcher>(wheel, rng, std::move(members), ways);
}

} // namespace jokenpo::training
