#pragma once

#include "core/reasons.h"

#include <QCoreApplication>

namespace jokenpo {

/// The parts of a sentence about a habit, in the current language. The past tense lets one form
/// serve both "you" and a name.
class HabitText
{
    Q_DECLARE_TR_FUNCTIONS(HabitText)

public:
    /// "After a loss". Empty if the habit needs no occasion.
    static QString occasion(const Habit &habit);

    /// "switched to the move that would have won".
    static QString action(const Habit &habit, Move move);

    /// "14 times in 19".
    static QString timesIn(const Score &record);

    static QString sentence(const QString &occasion, const QString &subject, const QString &action,
                            const QString &howOften);
};

} // namespace jokenpo
