#pragma once

#include "analysis/move_log.h"
#include "core/reasons.h"

namespace jokenpo {

/// Something that a player might do more or less often than chance.
struct Pattern
{
    enum class Kind : std::uint8_t {
        Favourite,
        FirstMove,
        AfterResult,
        Reply,
        Sequence,
        Cycle,  ///< After changing move, changes again in the same direction round the cycle.
        Return, ///< After changing move, changes back.
        Streak, ///< After repeating a move, repeats it again.
    };

    Kind kind = Kind::Favourite;
    Habit habit;
    Move move = Move::Rock; ///< Used when `habit.action` is Play.

    [[nodiscard]] bool appliesIn(Variant variant, const MoveContext &context) const;

    /// Whether playing `next` follows the pattern. The pattern must apply in `context`.
    [[nodiscard]] bool isFollowedBy(Variant variant, const MoveContext &context, Move next) const;

    bool operator==(const Pattern &) const = default;
};

/// A pattern, and how often the player followed it.
struct Tell
{
    Pattern pattern;
    HitCount record;
    double chance = 0; ///< How often a random player would follow it, from 0 to 1.

    [[nodiscard]] bool isAvoided() const { return record.hits < chance * record.trials; }
};

inline constexpr int minRoundsForTells = 20;
inline constexpr double riskOfFalseTell = 0.05;

/// Minus the logarithm of the two-sided p-value of the binomial test.
double significanceOf(HitCount record, double chance);

/// Every pattern that findTells() looks for.
std::vector<Pattern> patternsOf(Variant variant);

/// How often the log follows the pattern, whether or not that is beyond luck.
Tell measure(const MoveLog &log, const Pattern &pattern);

/// The few most significant patterns, leaving out any that the earlier ones already explain. The
/// probability of finding any in a random player is at most `risk`.
std::vector<Tell> findTells(const MoveLog &log, double risk = riskOfFalseTell);

} // namespace jokenpo
