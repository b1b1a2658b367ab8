#pragma once

#include "core/match_rules.h"

#include <string_view>

namespace jokenpo {

/// The twelve in their order, and then the daily mystery.
enum class ChallengeId : std::uint8_t {
    Favourite,
    Loop,
    Echo,
    SoreLoser,
    Bait,
    OpenBook,
    FiveHands,
    BeADie,
    Counter,
    Specialist,
    Unreadable,
    Final,
    Daily,
};

/// What passes a challenge. Each comment ends with the figure that decides its stars.
enum class Goal : std::uint8_t {
    WinNineInTen,  ///< Win nine of any ten rounds in a row. Rounds taken.
    StayUnread,    ///< Last the match without being read too often. Rounds read.
    WinWithTable,  ///< Fill in a table that wins most rounds. Tables tried.
    HoldWithTable, ///< Fill in a table that loses by no more than luck. Tables tried.
    ReachFifteen,  ///< Play a match to fifteen wins. Wins short of fifteen.
};

inline constexpr int starsPerChallenge = 3;
inline constexpr int maxHints = 2;
inline constexpr int challengesPerChapter = 4;
inline constexpr int starsInAll = starsPerChallenge * static_cast<int>(ChallengeId::Daily);

/// Goal::WinNineInTen.
inline constexpr int goalWindow = 10;
inline constexpr int goalWins = 9;

/// Goal::WinWithTable: the share of all rounds to win.
inline constexpr double goalWinShare = 0.8;

struct Challenge
{
    ChallengeId id;
    std::string_view key; ///< Its identifier in stored data.
    Goal goal;
    MatchRules rules;

    /// The largest figure that earns one, two and three stars.
    std::array<int, starsPerChallenge> limits;
    int starsToOpen = 0;

    [[nodiscard]] bool isBuilt() const
    {
        return goal == Goal::WinWithTable || goal == Goal::HoldWithTable;
    }

    /// Whether the opponent's rule is a secret, which the notebook and the hints help to find.
    [[nodiscard]] bool isMystery() const
    {
        return goal == Goal::WinNineInTen && id != ChallengeId::OpenBook;
    }

    /// Each hint costs a star, but never the last one. A figure past every limit earns none.
    [[nodiscard]] int starsFor(int figure, int hints = 0) const;
};

const Challenge &challengeOf(ChallengeId id);
std::span<const Challenge> twelveChallenges();

/// Null if no challenge has this key.
const Challenge *findChallenge(std::string_view key);

} // namespace jokenpo
