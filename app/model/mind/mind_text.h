#pragma once

#include "analysis/examples.h"
#include "model/mind/forecast_model.h"

#include <QCoreApplication>

namespace jokenpo {

/// A ForecastModel in words, in the current language. The bot speaks in the first person, and "you"
/// is the player that it reads. All of it is plain text.
class MindText
{
    Q_DECLARE_TR_FUNCTIONS(MindText)

public:
    /// The one reason that the panel gives for a forecast.
    struct Argument
    {
        QString claim;   ///< "After my Rock, you go for Paper."
        QString support; ///< Its counts, and then what the bot did about them.
        /// The hands that the claim goes by in this round, and the move that it expects of them.
        std::optional<Example> hands;
    };

    explicit MindText(const ForecastModel &mind)
        : m_mind(mind)
    {
    }

    [[nodiscard]] QString title() const;
    [[nodiscard]] Argument argument() const;

    /// "I read you 13 times in 24", and how that compares with luck.
    [[nodiscard]] QString reads() const;
    [[nodiscard]] QString hitsByChance() const;

    /// The reaction matrix's row in use, written out: "P(Paper | my Rock) = 8/13 = 62%". If there
    /// is no such row yet, or it is empty, a sentence that says so.
    [[nodiscard]] QString formula() const;

    /// The same move over all the rows: "P(Paper) = 13/36 = 36%". Empty if formula() is a sentence.
    [[nodiscard]] QString overallFormula() const;

    /// Which of two people has been easier to read.
    [[nodiscard]] QString comparison() const;

private:
    [[nodiscard]] Argument argue(const Reactions &reactions) const;
    [[nodiscard]] Argument argue(const Frequencies &frequencies) const;
    [[nodiscard]] Argument argue(const Repetition &repetition) const;
    [[nodiscard]] Argument argue(const Precedent &precedent) const;
    [[nodiscard]] Argument argue(const Reasons &reasons) const;
    [[nodiscard]] static Argument argue(const ExternalForecast &forecast);
    [[nodiscard]] std::vector<Move> likeliest() const;
    static QString timesIn(const MoveCounts &counts);
    [[nodiscard]] QString afterFacing(Move move) const;

    const ForecastModel &m_mind;
};

} // namespace jokenpo
