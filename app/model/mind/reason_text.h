#pragma once

#include "model/mind/forecast_model.h"

#include <QCoreApplication>

namespace jokenpo {

/// One reason for a forecast, as the bot would tell it to the player that it reads, in the current
/// language. Both arguments must outlive this object.
class ReasonText
{
    Q_DECLARE_TR_FUNCTIONS(ReasonText)

public:
    ReasonText(const Reason &reason, const ForecastModel &mind)
        : m_reason(reason)
        , m_mind(mind)
    {
    }

    /// "After a loss, you play what would have won."
    [[nodiscard]] QString claim() const;

    /// "You did it 14 times in the last 19."
    [[nodiscard]] QString support() const;

private:
    [[nodiscard]] bool wasPlayedLately() const;
    [[nodiscard]] QString standingHabit(const Habit &habit) const;
    [[nodiscard]] QString occasion(const Habit &habit) const;
    [[nodiscard]] QString action(const Habit &habit) const;
    [[nodiscard]] QString hunch() const;

    const Reason &m_reason;
    const ForecastModel &m_mind;
};

} // namespace jokenpo
