#include "core/match_rules.h"

#include <algorithm>

namespace jokenpo {

MatchRules MatchRules::normalized() const
{
    return {.variant = variant,
            .length = length,
            .count = length == Length::Free ? maxRounds : std::clamp(count, 1, maxRounds),
            .scoring = length == Length::BestOf ? Scoring::Simple : scoring};
}

} // namespace jokenpo
