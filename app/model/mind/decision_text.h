#pragma once

#include "model/mind/forecast_model.h"

#include <QCoreApplication>

namespace jokenpo {

/// What a bot does about its forecast, in the current language.
class DecisionText
{
    Q_DECLARE_TR_FUNCTIONS(DecisionText)

public:
    explicit DecisionText(const ForecastModel &mind)
        : m_mind(mind)
    {
    }

    /// What it did in the round on the screen, or what it means to do if that is still to come.
    [[nodiscard]] QString decision() const;

    /// "exploring, 12 of 30" during the warm-up, and empty after it.
    [[nodiscard]] QString exploration() const;

private:
    [[nodiscard]] QString intention() const;
    [[nodiscard]] QString risk() const;
    [[nodiscard]] QString odds() const;

    const ForecastModel &m_mind;
};

} // namespace jokenpo
