#pragma once

#include "model/mind/forecast_model.h"

#include <QCoreApplication>

namespace jokenpo {

/// What a bot does about its forecast, in the first person and in the current language.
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

private:
    [[nodiscard]] QString intention() const;

    const ForecastModel &m_mind;
};

} // namespace jokenpo
