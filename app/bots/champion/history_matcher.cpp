#include "bots/champion/history_matcher.h"

#include "bots/champion/per_expert.h"
#include "bots/champion/vectorised.h"

#include <algorithm>
#include <cstring>

namespace jokenpo::champion {
namespace {

constexpr std::uint8_t unplayed = 255;
constexpr std::uint8_t maxMatchLength = 200;

std::uint8_t longestOf(std::span<const std::uint8_t> matches)
{
    std::uint8_t longest = 0;
    for (const std::uint8_t length : matches)
        longest = std::max(length, longest);
    return longest;
}

} // namespace

HistoryMatcher::HistoryMatcher()
{
    m_moves.fill(unplayed);
    m_faced.fill(unplayed);
}

void HistoryMatcher::add(Position move, Position faced)
{
    vectorised([&] {
        const auto extend = [](ByAge &past, ByAge &matches, std::uint8_t latest) {
            for (int age = 0; age < capacity; ++age) {
                const std::uint8_t longer = std::min(matches[age], maxMatchLength) + 1;
                matches[age] = past[age] == latest ? longer : 0;
            }
            std::ranges::copy_backward(std::span(past).first<capacity>(), past.end());
            past.front() = latest;
        };
        extend(m_moves, m_moveMatches, static_cast<std::uint8_t>(move));
        extend(m_faced, m_facedMatches, static_cast<std::uint8_t>(faced));
        for (int age = 0; age < capacity; ++age)
            m_pairMatches[age] = std::min(m_moveMatches[age], m_facedMatches[age]);
    });
}

Scores HistoryMatcher::afterLongest(const Context &context, int rounds) const
{
    return vectorised([&] {
        const auto matches = std::span(matchesIn(context)).first(rounds);
        Scores counts{};
        if (const std::uint8_t longest = longestOf(matches); longest > 0) {
            // Several times as fast as std::find.
            const void *latest = std::memchr(matches.data(), longest, matches.size());
            counts[m_moves[static_cast<const std::uint8_t *>(latest) - matches.data()]] = 1;
        }
        return counts;
    });
}

Scores HistoryMatcher::afterAllLongest(const MoveCycle &cycle, const Context &context) const
{
    return vectorised([&] {
        const auto matches = std::span(matchesIn(context)).first<capacity>();
        const std::uint8_t longest = longestOf(matches);
        Scores counts{};
        for (Position position = 0; position < cycle.size(); ++position) {
            const auto move = static_cast<std::uint8_t>(position);
            std::uint16_t count = 0;
            for (int age = 0; age < capacity; ++age)
                count += static_cast<int>(matches[age] == longest)
                         & static_cast<int>(m_moves[age] == move);
            counts[position] = count;
        }
        return counts;
    });
}

Scores HistoryMatcher::afterMatches(const MoveCycle &cycle, const Context &context,
                                    std::span<const float> weights) const
{
    return vectorised([&] {
        const ByAge &matches = matchesIn(context);
        const auto depth = static_cast<std::uint8_t>(std::max(context.moves, context.faced));
        Scores counts{};
        for (Position position = 0; position < cycle.size(); ++position) {
            const auto move = static_cast<std::uint8_t>(position);
            counts[position] = sumOver(static_cast<int>(weights.size()), [&](int age) {
                const int isMatch = static_cast<int>(matches[age] >= depth)
                                    & static_cast<int>(m_moves[age] == move);
                return static_cast<float>(isMatch) * weights[age];
            });
        }
        return counts;
    });
}

Scores HistoryMatcher::roundsSincePlayed(const MoveCycle &cycle, int limit) const
{
    const auto recent = std::span(m_moves).first(limit);
    Scores rounds{};
    for (Position position = 0; position < cycle.size(); ++position)
        rounds[position] = static_cast<float>(std::ranges::find(recent, position) - recent.begin());
    return rounds;
}

const HistoryMatcher::ByAge &HistoryMatcher::matchesIn(const Context &context) const
{
    if (context.faced == 0)
        return m_moveMatches;
    return context.moves == 0 ? m_facedMatches : m_pairMatches;
}

} // namespace jokenpo::champion
