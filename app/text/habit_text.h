#pragma once

#include "core/reasons.h"

#include <QCoreApplication>

namespace jokenpo {

/// The parts of a sentence about a habit, in the current language. They use the past tense, so that
/// the same verb form works after both "you" and a player's name.
class HabitText
{
    Q_DECLARE_TR_FUNCTIONS(HabitText)

public:
    /// When the habit applies, such as "After a loss". Empty if it always applies.
    static QString occasion(const Habit &habit);

    /// What the player did, such as "switched to the move that would have won".
    static QString action(const Habit &habit, Move move);

    /// How often, such as "14 times in 19".
    static QString timesIn(const HitCount &record);

    static QString sentence(const QString &occasion, const QString &subject, const QString &action,
                            const QString &howOften);
};

} // namespace jokenpo
