#pragma once

#include "bots/rule/rule.h"
#include "core/bot.h"

namespace jokenpo {

/// The moves that a RuleBot makes before it has two rounds to look at.
using Opening = std::array<Move, 2>;

inline constexpr int openingRounds = std::tuple_size_v<Opening>;

/// Plays its opening, and then follows a rule exactly. It makes no forecast.
class RuleBot final : public Bot
{
public:
    RuleBot(const Rule &rule, const Opening &opening)
        : m_rule(rule)
        , m_opening(opening)
    {
    }

    [[nodiscard]] Move choose(Rng & /*rng*/) const override
    {
        return m_rounds < openingRounds ? m_opening.at(m_rounds) : m_rule.moveAfter(m_last);
    }

    void observe(Move own, Move opponent) override
    {
        m_last = m_last.after(own, opponent);
        ++m_rounds;
    }

private:
    Rule m_rule;
    Opening m_opening;
    LastTwoRounds m_last;
    int m_rounds = 0;
};

} // namespace jokenpo
