#include "bots/champion/league.h"

#include <algorithm>

namespace jokenpo::champion {
namespace {

using Keep = Scorekeeping::Kind;

constexpr float absent = -1e9F;

std::size_t windowOf(const Scorekeeping &way)
{
    return way.kind == Keep::Window ? static_cast<std::size_t>(way.setting) : 0;
}

} // namespace

League::League(const Wheel &wheel, const Rules &rules)
    : m_wheel(wheel)
{
    const std::size_t ringSize = windowOf(std::ranges::max(rules.keepers, {}, windowOf)) + 1;
    for (Expert member : rules.members) {
        for (member.turn = 0; member.turn < (rules.secondGuesses ? wheel.size() : 1);
             ++member.turn) {
            if (m_divisions.empty() || m_divisions.back().members.size() == panelSize)
                m_divisions.push_back({.payoffs = std::vector<Row>(ringSize)});
            m_divisions.back().members.push_back(member);
        }
    }

    // The first empty seat stays in: it scores 0 and names no move, like a fallback to dice.
    std::vector<Table> tables;
    tables.reserve(m_divisions.size());
    for (const Division &division : m_divisions)
        tables.push_back({.handicaps = rowOf([&](int seat) {
                              return seat <= std::ssize(division.members) ? 0 : absent;
                          })});
    for (const Scorekeeping &way : rules.keepers)
        m_keepers.push_back({way, tables});
}

JOKENPO_VECTORISED void League::score(Place own, Place came)
{
    ++m_rounds;
    const Scores payoffs = m_wheel.payoffsAgainst(certain(own));
    for (std::size_t index = 0; Division & division : m_divisions) {
        division.payoffs[m_rounds % division.payoffs.size()] =
            division.moves.weighedBy(m_wheel, 0, payoffs);
        for (Keeper &keeper : m_keepers)
            addPayoffs(keeper.way, division, keeper.tables[index].scores);
        ++index;
    }
    for (Keeper &keeper : m_keepers)
        reviseHandicaps(keeper, came);
}

JOKENPO_VECTORISED int League::vote(Votes &votes, int seat)
{
    for (Division &division : m_divisions) {
        for (Place place = 0; place < m_wheel.size(); ++place) {
            for (int index = 0; const Expert &member : division.members)
                division.moves.places[place][index++] =
                    votes[member.bench].at(m_wheel, member.turn, place)[member.seat];
        }
    }
    for (Keeper &keeper : m_keepers) {
        shareChances(keeper);
        keeper.vote = {};
        for (std::size_t index = 0; const Division &division : m_divisions)
            division.moves.addPooled(keeper.vote, m_wheel, 0, keeper.tables[index++].chances);
    }
    for (const Keeper &keeper : m_keepers)
        votes[Bench::Switchers].set(seat++, keeper.vote);
    return seat;
}

void League::addPayoffs(const Scorekeeping &way, const Division &division, Row &scores) const
{
    const auto payoffsOf = [&](std::size_t roundsAgo) -> const Row & {
        return division
            .payoffs[(m_rounds + division.payoffs.size() - roundsAgo) % division.payoffs.size()];
    };
    const Row news = payoffsOf(0);
    switch (way.kind) {
    case Keep::Fading:
        fade(scores, way.setting, news);
        break;
    case Keep::Wins:
        fade(scores, way.setting, rowOf([&](int seat) { return larger(news[seat], 0); }));
        break;
    case Keep::Window:
        addScaled(scores, news, 1);
        addScaled(scores, payoffsOf(windowOf(way)), -1);
        break;
    case Keep::Unbeaten:
        scores = rowOf([&](int seat) {
            return (news[seat] < -0.25F ? 0.F : 1.F) * (scores[seat] + news[seat]);
        });
        break;
    }
}

/// One step up the gradient of the likelihood of the move that came.
void League::reviseHandicaps(Keeper &keeper, Place came) const
{
    constexpr float learningRate = 1.5F;
    constexpr float fallibility = 0.3F;
    const float expected = keeper.vote[came];
    const float rate = learningRate / (m_wheel.chance() + expected + fallibility);
    for (std::size_t index = 0; const Division &division : m_divisions) {
        Table &table = keeper.tables[index++];
        const Row &hits = division.moves.places[came];
        table.handicaps = rowOf([&](int seat) {
            return table.handicaps[seat] + rate * table.chances[seat] * (hits[seat] - expected);
        });
    }
}

void League::shareChances(Keeper &keeper)
{
    const float sharpness = keeper.way.sharpness;
    for (Table &table : keeper.tables)
        table.chances =
            rowOf([&](int seat) { return sharpness * table.scores[seat] + table.handicaps[seat]; });
    softmaxAcross(keeper.tables, [](Table &table) -> Row & { return table.chances; });
}

} // namespace jokenpo::champion
