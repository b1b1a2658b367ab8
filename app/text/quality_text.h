#pragma once

#include "analysis/forecast_quality.h"

#include <QCoreApplication>

namespace jokenpo {

/// A ForecastQuality as tables in the current language. The first row holds the headings.
class QualityText
{
    Q_DECLARE_TR_FUNCTIONS(QualityText)

public:
    /// "33,498 rounds in 112 games".
    static QString extent(qint64 rounds, int games);

    static QList<QStringList> figures(const ForecastQuality &quality, const QString &botName);

    /// How often guesses of each confidence were right.
    static QList<QStringList> calibration(const ForecastQuality &quality);

    /// What the figures mean.
    static QString legend(const ForecastQuality &quality);
};

} // namespace jokenpo
