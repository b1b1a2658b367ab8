#pragma once

#include "challenges/challenge_opponent.h"

namespace jokenpo {

/// What a player says that a noisy bot usually throws: a column for each row of the cue. For a bot
/// that changes its table, the two rows are before and after the change.
struct TableCall
{
    /// Why a call is wrong.
    struct Objection
    {
        std::optional<int> row; ///< The first wrong one. Empty if the cue is wrong.
    };

    Cue cue = Cue::None;
    std::array<int, 3> columns{};

    /// The call that is right.
    static TableCall of(const ChallengeOpponent &opponent);

    /// Empty if it is right. Another cue is right too if it always points to the same moves.
    [[nodiscard]] std::optional<Objection> judge(const ChallengeOpponent &opponent) const;

    bool operator==(const TableCall &) const = default;
};

/// Whether the rounds hold enough for a call by this cue to be more than a guess.
bool hasCountedEnough(const ChallengeOpponent &opponent, Cue cue, std::span<const Round> rounds);
inline constexpr int minCountsToCall = 3;

} // namespace jokenpo
