#pragma once

#include "core/scoring.h"
#include "core/variant.h"

namespace jokenpo {

/// No match is longer, so two bots that always tie finish too.
inline constexpr int maxRounds = 100'000;

enum class Length : std::uint8_t {
    BestOf, ///< Until a seat has won more than count / 2 rounds, or count rounds were decided.
    Rounds, ///< Exactly count rounds, ties included.
    Free,   ///< Until somebody ends it.
};

inline constexpr std::array allLengths{Length::BestOf, Length::Rounds, Length::Free};

/// The words that stand for them in data.
inline constexpr std::array lengthIds{"best-of", "rounds", "free"};
const char *lengthId(Length length);

struct MatchRules
{
    Variant variant = Variant::Classic;
    Length length = Length::Free;
    int count = maxRounds;
    Scoring scoring = Scoring::Simple;

    /// The rules as they are played: count within 1 to maxRounds, and best-of scored simply.
    [[nodiscard]] MatchRules normalized() const;

    /// The round wins that settle a best-of match.
    [[nodiscard]] int winsNeeded() const { return count / 2 + 1; }

    bool operator==(const MatchRules &) const = default;
};

} // namespace jokenpo
