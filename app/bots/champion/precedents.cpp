#include "bots/champion/precedents.h"

#include "bots/champion/row.h"

#include <algorithm>
#include <cstring>

namespace jokenpo::champion {
namespace {

constexpr std::uint8_t unplayed = 255;
constexpr std::uint8_t longestCounted = 200;

std::uint8_t longestOf(std::span<const std::uint8_t> matches)
{
    std::uint8_t longest = 0;
    for (const std::uint8_t length : matches)
        longest = std::max(length, longest);
    return longest;
}

} // namespace

Precedents::Precedents()
{
    m_moves.fill(unplayed);
    m_faced.fill(unplayed);
}

JOKENPO_VECTORISED void Precedents::add(Place move, Place faced)
{
    const auto extend = [](ByAge &past, ByAge &matches, std::uint8_t latest) {
        for (int age = 0; age < reach; ++age) {
            const std::uint8_t longer = std::min(matches[age], longestCounted) + 1;
            matches[age] = past[age] == latest ? longer : 0;
        }
        std::ranges::copy_backward(std::span(past).first<reach>(), past.end());
        past.front() = latest;
    };
    extend(m_moves, m_moveMatches, static_cast<std::uint8_t>(move));
    extend(m_faced, m_facedMatches, static_cast<std::uint8_t>(faced));
    for (int age = 0; age < reach; ++age)
        m_pairMatches[age] = std::min(m_moveMatches[age], m_facedMatches[age]);
}

JOKENPO_VECTORISED Scores Precedents::afterLongest(const Context &context, int rounds) const
{
    const auto matches = std::span(matchesIn(context)).first(rounds);
    Scores tally{};
    if (const std::uint8_t longest = longestOf(matches); longest > 0) {
        // Several times as fast as std::find.
        const void *latest = std::memchr(matches.data(), longest, matches.size());
        tally[m_moves[static_cast<const std::uint8_t *>(latest) - matches.data()]] = 1;
    }
    return tally;
}

JOKENPO_VECTORISED Scores Precedents::afterAllLongest(const Wheel &wheel,
                                                      const Context &context) const
{
    const auto matches = std::span(matchesIn(context)).first<reach>();
    const std::uint8_t longest = longestOf(matches);
    Scores tally{};
    for (Place place = 0; place < wheel.size(); ++place) {
        const auto move = static_cast<std::uint8_t>(place);
        std::uint16_t count = 0;
        for (int age = 0; age < reach; ++age)
            count +=
                static_cast<int>(matches[age] == longest) & static_cast<int>(m_moves[age] == move);
        tally[place] = count;
    }
    return tally;
}

JOKENPO_VECTORISED Scores Precedents::afterMatches(const Wheel &wheel, const Context &context,
                                                   std::span<const float> weights) const
{
    const ByAge &matches = matchesIn(context);
    const auto depth = static_cast<std::uint8_t>(std::max(context.moves, context.faced));
    Scores tally{};
    for (Place place = 0; place < wheel.size(); ++place) {
        const auto move = static_cast<std::uint8_t>(place);
        float sum = 0;
        for (std::size_t age = 0; age < weights.size(); ++age) {
            const int counts =
                static_cast<int>(matches[age] >= depth) & static_cast<int>(m_moves[age] == move);
            sum += static_cast<float>(counts) * weights[age];
        }
        tally[place] = sum;
    }
    return tally;
}

Scores Precedents::waits(const Wheel &wheel, int most) const
{
    const auto recent = std::span(m_moves).first(most);
    Scores rounds{};
    for (Place place = 0; place < wheel.size(); ++place)
        rounds[place] = static_cast<float>(std::ranges::find(recent, place) - recent.begin());
    return rounds;
}

const Precedents::ByAge &Precedents::matchesIn(const Context &context) const
{
    if (context.faced == 0)
        return m_moveMatches;
    return context.moves == 0 ? m_facedMatches : m_pairMatches;
}

} // namespace jokenpo::champion
