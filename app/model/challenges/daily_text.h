#pragma once

#include "model/challenges/challenge_progress.h"

namespace jokenpo {

/// Puts a person's daily mysteries into words.
class DailyText
{
    Q_DECLARE_TR_FUNCTIONS(DailyText)

public:
    /// The streak, and how today or yesterday went.
    static QString status(const ChallengeProgress &progress);

    /// A line to send to friends. It says nothing of the trick. Empty if that day is unsolved.
    static QString lineToShare(const ChallengeProgress &progress, QDate date);
};

} // namespace jokenpo
