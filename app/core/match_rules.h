#pragma once

#include "core/scoring.h"
#include "core/variant.h"

namespace jokenpo {

/// The limit on any match's length, so that even two bots that always tie will finish.
inline constexpr int maxRounds = 100'000;

enum class Length : std::uint8_t {
    BestOf, ///< Until a seat has won more than count / 2 rounds, or count rounds were decided.
    Rounds, ///< Exactly count rounds, ties included.
    Free,   ///< Until somebody ends it.
};

inline constexpr std::array<Length, 3> allLengths{Length::BestOf, Length::Rounds, Length::Free};

/// The identifier of each Length in stored data, in the enum's order.
inline constexpr std::array<const char *, 3> lengthIds{"best-of", "rounds", "free"};
const char *lengthId(Length length);

struct MatchRules
{
    Variant variant = Variant::Classic;
    Length length = Length::Free;
    int count = maxRounds;
    Scoring scoring = Scoring::Simple;

    /// The rules that really apply: `count` is clamped to 1..maxRounds, and a best-of match always
    /// uses simple scoring.
    [[nodiscard]] MatchRules normalized() const;

    /// The round wins that settle a best-of match.
    [[nodiscard]] int winsNeeded() const { return count / 2 + 1; }

    bool operator==(const MatchRules &) const = default;
};

} // namespace jokenpo
