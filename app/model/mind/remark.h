#pragma once

#include "model/mind/forecast_model.h"
#include "model/mind/guess.h"

#include <QCoreApplication>

namespace jokenpo {

enum class Mood : std::uint8_t { Calm, Thinking, Happy, Smug, Surprised, Sad, Thrilled };

/// What a bot says in its speech bubble, in the current language, and how it looks as it does.
struct Remark
{
    Q_DECLARE_TR_FUNCTIONS(Remark)

public:
    QString headline;
    QString detail;
    Mood mood = Mood::Calm;
    std::optional<Move> guess;        ///< The guess that it had sealed, to be shown as a hand.
    std::optional<double> warmUpDone; ///< From 0 to 1, during a warm-up.

    /// What the bot opposite `mind.subject()` says about the latest round that is shown, or to
    /// greet a person before the first. Empty if it says nothing, as when it makes no forecasts.
    static std::optional<Remark> of(const ForecastModel &mind);

private:
    static Remark greeting(const ForecastModel &mind);
    static Remark onRound(const ForecastModel &mind);
    static Remark inBet(const ForecastModel &mind);
    static Remark studying(const ForecastModel &mind, const std::optional<Guess> &guess);
    static Remark hit(const ForecastModel &mind, const Guess &guess);
    static Remark miss(const ForecastModel &mind, const Guess &guess);
    static QString run(int reads);
    static QString odds(const Guess &guess);
};

} // namespace jokenpo
