#pragma once

#include "challenges/challenge_run.h"
#include "model/challenges/challenge_progress.h"

namespace jokenpo {

/// Puts a person's daily mysteries into words.
class DailyText
{
    Q_DECLARE_TR_FUNCTIONS(DailyText)

public:
    /// "Mystery of Friday, 8 January".
    static QString title(QDate day);
    /// "Medium".
    static QString difficulty(QDate day);
    static QString streak(const ChallengeProgress &progress);

    /// "Jokenpo mystery 2027-01-08 ★★★ 16 throws, par 13".
    static QString resultLine(QDate day, const ChallengeRun &run);
    /// That line over a square for each step. It says nothing of the moves or of who won a round.
    static QString resultToShare(QDate day, const ChallengeRun &run);

    enum class Square : std::uint8_t { WithinPar, OverPar, Hint, WrongCall, RightCall };
    static std::vector<Square> squares(const ChallengeRun &run);
};

} // namespace jokenpo
