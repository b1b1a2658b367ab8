#pragma once

#include "bots/rule/rule.h"

namespace jokenpo {

inline constexpr int highestLevel = 4;

/// The choices that the sentence offers at a level, from 1.
std::span<const Condition> conditionsAt(int level);
std::span<const Action::Source> sourcesAt(int level);

/// Every sentence of every level, the simplest first. Attempts store a call by its index here, so
/// the order must never change.
const std::vector<Rule> &allWordings();

/// Whether the level's choices can say this rule.
bool isOfferedAt(int level, const Rule &rule);

struct RatedRule
{
    Rule rule;
    /// The median of the throws that a perfect reasoner needs to be sure, throwing at random.
    int par = 0;
};

/// The rules that a puzzle of this level may have, one wording of each behaviour. In each, all
/// three moves keep coming whatever the opening, no easier level behaves the same, and a reasoner
/// seldom needs long. From level 2, throwing only Rock seldom gives one away. The list is worked
/// out on first use.
const std::vector<RatedRule> &fitRulesAt(int level);

} // namespace jokenpo
