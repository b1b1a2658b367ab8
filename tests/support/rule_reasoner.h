#pragma once

#include "challenges/puzzle.h"
#include "challenges/rule_levels.h"

#include <algorithm>
#include <deque>

namespace jokenpo::test {

/// The sentences of a level that fit the log. It knows only what the screen shows.
class RuleReasoner
{
public:
    RuleReasoner(int level, std::span<const Round> rounds)
    {
        std::ranges::copy_if(allWordings(), std::back_inserter(m_fitting),
                             [level](const Rule &rule) { return isOfferedAt(level, rule); });
        for (std::size_t count = 1; count <= rounds.size(); ++count)
            see(rounds.first(count));
    }

    /// Takes in the last of these rounds.
    void see(std::span<const Round> rounds)
    {
        if (std::ssize(rounds) <= openingRounds)
            return;
        const LastTwoRounds before = LastTwoRounds::of(rounds.first(rounds.size() - 1));
        std::erase_if(m_fitting, [&](const Rule &rule) {
            return rule.moveAfter(before) != rounds.back().moves[Seat::Two];
        });
    }

    [[nodiscard]] const std::vector<Rule> &fitting() const { return m_fitting; }

    /// The throw that leads soonest to a round about which the sentences disagree, and most evenly
    /// if that is the next. Empty if none does, which means that any of them is right.
    [[nodiscard]] std::optional<Move> bestThrow(std::span<const Round> rounds) const
    {
        if (std::ssize(rounds) < openingRounds)
            return static_cast<Move>(rounds.size());
        const LastTwoRounds now = LastTwoRounds::of(rounds);
        std::vector<Move> throws(allMoves.begin(), allMoves.begin() + 3);
        std::ranges::stable_sort(throws, {}, [&](Move own) { return agreementAfter(now, own); });
        if (agreementAfter(now, throws.front()) < m_fitting.size() * m_fitting.size()
            && !isAgreed(now))
            return throws.front();

        std::deque<std::pair<LastTwoRounds, Move>> queue;
        for (const Move own : throws)
            queue.emplace_back(now.after(m_fitting.front().moveAfter(now), own), own);
        for (std::array<bool, LastTwoRounds::count> seen{}; !queue.empty(); queue.pop_front()) {
            const auto [last, first] = queue.front();
            if (!isAgreed(last))
                return first;
            if (std::exchange(seen.at(last.index()), true))
                continue;
            for (const Move own : throws)
                queue.emplace_back(last.after(m_fitting.front().moveAfter(last), own), first);
        }
        return isAgreed(now) ? std::nullopt : std::optional(throws.front());
    }

private:
    [[nodiscard]] bool isAgreed(const LastTwoRounds &last) const
    {
        return std::ranges::all_of(m_fitting, [&](const Rule &rule) {
            return rule.moveAfter(last) == m_fitting.front().moveAfter(last);
        });
    }

    /// The pairs of sentences that would agree on both of the next two rounds.
    [[nodiscard]] std::size_t agreementAfter(const LastTwoRounds &now, Move own) const
    {
        std::array<std::size_t, 9> groups{};
        for (const Rule &rule : m_fitting) {
            const Move next = rule.moveAfter(now);
            ++groups.at(3 * static_cast<int>(next)
                        + static_cast<int>(rule.moveAfter(now.after(next, own))));
        }
        std::size_t pairs = 0;
        for (const std::size_t size : groups)
            pairs += size * size;
        return pairs;
    }

    std::vector<Rule> m_fitting;
};

} // namespace jokenpo::test
