#pragma once

#include "model/mind/forecast_model.h"
#include "model/mind/reason_text.h"

#include <QCoreApplication>

namespace jokenpo {

/// A ForecastModel in words, in the current language. It says "you" to a person who plays a bot,
/// and uses names otherwise. All of it is plain text.
class MindText
{
    Q_DECLARE_TR_FUNCTIONS(MindText)

public:
    explicit MindText(const ForecastModel &mind)
        : m_mind(mind)
    {
    }

    [[nodiscard]] QString title() const;

    /// The counts behind the forecast, then what the bot did about them.
    [[nodiscard]] QString reason() const;

    /// The heading of the matrix or the reasons, and the key to it. Empty if there is neither.
    [[nodiscard]] QString detailTitle() const;
    [[nodiscard]] QString detailLegend() const;

    /// `reason` must outlive the result.
    [[nodiscard]] ReasonText wordsFor(const Reason &reason) const;

    [[nodiscard]] QString hitRate() const;

private:
    [[nodiscard]] QString evidence() const;
    [[nodiscard]] QString describe(const Reactions &reactions) const;
    [[nodiscard]] QString describe(const Frequencies &frequencies) const;
    [[nodiscard]] QString describe(const Repetition &repetition) const;
    [[nodiscard]] QString describe(const Precedent &precedent) const;
    [[nodiscard]] QString describe(const Reasons &reasons) const;
    [[nodiscard]] QString describe(const ExternalForecast &lock) const;
    [[nodiscard]] QString likeliest() const;
    static QString timesIn(const MoveCounts &counts);
    [[nodiscard]] QString onlookerRemark() const;
    [[nodiscard]] bool speaksToSubject() const;
    [[nodiscard]] QString subjectName() const;
    [[nodiscard]] QString readerName() const;

    const ForecastModel &m_mind;
};

} // namespace jokenpo
