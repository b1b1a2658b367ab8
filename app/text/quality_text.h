#pragma once

#include "analysis/forecast_quality.h"

#include <QCoreApplication>

namespace jokenpo {

/// A ForecastQuality as tables in the current language. The first row holds the headings.
class QualityText
{
    Q_DECLARE_TR_FUNCTIONS(QualityText)

public:
    /// The amount of data, such as "33,498 rounds in 112 games".
    static QString sampleSize(qint64 rounds, int games);

    static QList<QStringList> figures(const ForecastQuality &quality, const QString &botName);

    /// For each level of confidence that the bot stated, how often its guess was right.
    static QList<QStringList> calibration(const ForecastQuality &quality);

    /// A few sentences that explain the figures.
    static QString legend(const ForecastQuality &quality);
};

} // namespace jokenpo
