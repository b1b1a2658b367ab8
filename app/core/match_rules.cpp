#include "core/match_rules.h"

#include <algorithm>

namespace jokenpo {

const char *lengthId(Length length)
{
    return lengthIds.at(static_cast<std::size_t>(length));
}

MatchRules MatchRules::normalized() const
{
    return {.variant = variant,
            .length = length,
            .count = length == Length::Free ? maxRounds : std::clamp(count, 1, maxRounds),
            .scoring = length == Length::BestOf ? Scoring::Simple : scoring};
}

} // namespace jokenpo
