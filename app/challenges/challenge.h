#pragma once

#include "core/match_rules.h"

#include <limits>
#include <string_view>

namespace jokenpo {

/// The twelve in their order, in which no two neighbours have the same goal, and then the daily
/// mystery.
enum class ChallengeId : std::uint8_t {
    Favourite,
    OneRule,
    Loop,
    Bait,
    Echo,
    Moody,
    Counter,
    Trigger,
    OpenBook,
    LongMemory,
    Specialist,
    Final,
    Daily,
};

/// What passes a challenge. Each comment ends with the figure that decides its stars.
enum class Goal : std::uint8_t {
    CallTable,    ///< Say what a noisy bot usually throws. Throws.
    CallRule,     ///< Name the rule that a bot follows exactly. Throws, with those for wrong calls.
    WinNineInTen, ///< Win nine of any ten rounds in a row. Rounds taken.
    WinWithTable, ///< Fill in a table that wins most rounds. Tables tried.
};

inline constexpr int starsPerChallenge = 3;
inline constexpr int challengesPerChapter = 4;
inline constexpr int starsInAll = starsPerChallenge * static_cast<int>(ChallengeId::Daily);

/// Goal::CallRule: the throws that a wrong call costs.
inline constexpr int wrongCallCost = 3;

/// Goal::WinNineInTen.
inline constexpr int goalWindow = 10;
inline constexpr int goalWins = 9;

/// Goal::WinWithTable: the share of all rounds to win.
inline constexpr double goalWinShare = 0.8;

/// The keys of challenges that can no longer be played. Their stars count, apart from the others.
inline constexpr std::array<std::string_view, 4> retiredKeys{"sore-loser", "five-hands", "be-a-die",
                                                             "unreadable"};

/// The largest figure that earns one, two and three stars.
struct StarLimits : std::array<int, starsPerChallenge>
{
    static constexpr int none = std::numeric_limits<int>::max();

    [[nodiscard]] int starsFor(int figure) const;
};

struct Challenge
{
    ChallengeId id;
    std::string_view key; ///< Its identifier in stored data.
    Goal goal;
    MatchRules rules;
    StarLimits limits; ///< For Goal::CallRule, as percentages of par.
    int starsToOpen = 0;
    int maxHints = 0; ///< For each rule, where there are several.

    [[nodiscard]] bool isBuilt() const { return goal == Goal::WinWithTable; }
    [[nodiscard]] bool isCalled() const
    {
        return goal == Goal::CallTable || goal == Goal::CallRule;
    }

    /// Whether it is a secret who the opponent is.
    [[nodiscard]] bool isMystery() const { return isCalled() || id == ChallengeId::Bait; }
};

const Challenge &challengeOf(ChallengeId id);
std::span<const Challenge> twelveChallenges();

/// Null if no challenge has this key.
const Challenge *findChallenge(std::string_view key);

} // namespace jokenpo
