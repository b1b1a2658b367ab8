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
        Cycle,  ///< After a switch, another that goes on the same way round.
        Return, ///< After a switch, a switch back.
        Streak, ///< After a repeat, another.
    };

    Kind kind = Kind::Favourite;
    Habit habit;
    Move move = Move::Rock; ///< If the deed is to play a move.

    [[nodiscard]] bool appliesOn(Variant variant, const Occasion &occasion) const;

    /// Whether playing `next` on an occasion on which it applies is doing it.
    [[nodiscard]] bool isDoneBy(Variant variant, const Occasion &occasion, Move next) const;

    bool operator==(const Pattern &) const = default;
};

/// A pattern, and how often the player followed it.
struct Tell
{
    Pattern pattern;
    Score record;
    double chance = 0; ///< The share that dice would give.

    [[nodiscard]] bool isAvoided() const { return record.hits < chance * record.trials; }
};

inline constexpr int minRoundsForTells = 20;
inline constexpr double riskOfFalseTell = 0.05;

/// Every pattern that findTells() looks for.
std::vector<Pattern> patternsOf(Variant variant);

Tell measure(const MoveLog &log, const Pattern &pattern);

/// The strongest few patterns, none of which merely follows from the ones before it. A random
/// player is given one with a chance of at most `risk`, however many patterns there are.
std::vector<Tell> findTells(const MoveLog &log, double risk = riskOfFalseTell);

} // namespace jokenpo
